import type { Socket as TcpSocket } from 'node:net';
import type { Socket } from 'socket.io';

// The server's only uses of what Engine.IO does not document. bench/README.md says what each is
// worth, and test/server/socket-io.test.ts fails if an upgrade changes one.

/** Past this a client is not reading, and its packets queue in Engine.IO, where they are limited. */
const MOST_BYTES_ON_THE_WIRE = 64 * 1024;
const WEBSOCKET_OPEN = 1;

type Client = Pick<Socket, 'conn'>;

/** The parts of an Engine.IO connection that are used here, which its declarations keep private. */
interface Connection {
  readyState: string;
  writeBuffer: unknown[];
  transport: { socket?: { readyState: number; _socket: TcpSocket } };
}

const corked: TcpSocket[] = [];

/** The TCP socket of an open WebSocket, unless a write to it would overtake a packet that waits. */
export function clearWire({ conn }: Client): TcpSocket | undefined {
  const { readyState, writeBuffer, transport } = conn as unknown as Connection;
  if (readyState !== 'open' || writeBuffer.length > 0) return undefined;
  if (transport.socket?.readyState !== WEBSOCKET_OPEN) return undefined;
  const wire = transport.socket._socket;
  if (wire.writableLength < MOST_BYTES_ON_THE_WIRE) return wire;
}

/**
 * Holds a WebSocket's packets until the end of this turn of the event loop. They then cost one
 * system call, which is the dearest part of each.
 */
export function joinNextWrites(client: Client): void {
  const wire = clearWire(client);
  if (!wire) return;
  wire.cork();
  if (corked.push(wire) === 1) setImmediate(uncorkAll);
}

function uncorkAll(): void {
  for (const wire of corked.splice(0)) wire.uncork();
}
