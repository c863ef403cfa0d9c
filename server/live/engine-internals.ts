import { type IncomingMessage, ServerResponse } from 'node:http';
import type { Socket as TcpSocket } from 'node:net';
import type { Server, Socket } from 'socket.io';

// The server's only uses of what Socket.IO and Engine.IO do not document. bench/README.md says
// what each is worth, and test/server/socket-io.test.ts fails if an upgrade changes one.

/** Past this a client is not reading, and its packets queue in Engine.IO, where they are limited. */
const MOST_BYTES_ON_THE_WIRE = 64 * 1024;
const WEBSOCKET_OPEN = 1;

type Engine = Server['engine'];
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

/** An event as it arrived: its name and arguments, and the number by which to acknowledge it. */
export interface Incoming {
  readonly data: unknown[];
  readonly id?: number;
}

/** Socket.IO's listeners are not told the number, so their answers could not go straight on the wire. */
export function takeEvents(socket: Socket, onevent: (event: Incoming) => void): void {
  Object.assign(socket, { onevent });
}

/** Call this after setting up all that reads a connection's first request. */
export function forgetFirstRequests(engine: Engine): void {
  engine.use(forgetUpgradeResponse);
  engine.on('connection', (conn: object) => Object.assign(conn, { request: null }));
}

/** A handshake holds the first request's headers. */
export function forgetHandshake(socket: Socket): void {
  Object.assign(socket, { handshake: null });
}

/**
 * Middleware is given a stand-in for an upgrade's response. That has just begun to listen for the
 * socket to close, and so would keep the whole request for as long as the connection lasts.
 */
function forgetUpgradeResponse(request: IncomingMessage, response: object, next: () => void): void {
  const listener = request.socket.listeners('close').at(-1) as (() => void) | undefined;
  if (listener && !(response instanceof ServerResponse)) request.socket.off('close', listener);
  next();
}
