import { writevSync } from 'node:fs';
import { type IncomingMessage, ServerResponse } from 'node:http';
import type { Socket as TcpSocket } from 'node:net';
import type { Server, Socket } from 'socket.io';

// The server's only uses of what Socket.IO, Engine.IO and Node do not document. bench/README.md
// says what each is worth, and test/server/socket-io.test.ts fails if an upgrade changes one.

/** Past this a client is not reading, and its packets queue in Engine.IO, where they are limited. */
const MOST_BYTES_ON_THE_WIRE = 64 * 1024;

type Engine = Server['engine'];
type Handled = TcpSocket & { _handle: { fd: number } };

/** The parts of an Engine.IO connection that are used here, which its declarations keep private. */
interface Internals {
  readyState: string;
  writeBuffer: unknown[];
  transport: { socket?: { _socket: Handled } };
}

const holding: Wire[] = [];

/** A connection's short way to its TCP socket. In a crowd, each object on the way is a cache miss. */
export class Wire {
  private tcp?: Handled;
  private descriptor?: number;
  private held?: Buffer[];

  constructor(readonly conn: Socket['conn']) {
    conn.on('packetCreate', () => this.release());
  }

  /** False if it is no open WebSocket, or if a write would overtake a packet that waits. */
  get isClear(): boolean {
    const { readyState, writeBuffer, transport } = this.conn as unknown as Internals;
    const tcp = (this.tcp ??= transport.socket?._socket);
    if (readyState !== 'open' || writeBuffer.length > 0 || !tcp?.writable) return false;
    return tcp.writableLength < MOST_BYTES_ON_THE_WIRE;
  }

  /** Only while it is clear. */
  write(frames: Buffer): void {
    if (this.held) return void this.held.push(frames);
    this.send([frames]);
  }

  /** Until the end of this turn of the event loop, so that its packets cost one system call. */
  hold(): void {
    this.held ??= [];
    if (holding.push(this) === 1) setImmediate(releaseAll);
  }

  release(): void {
    const { held } = this;
    this.held = undefined;
    if (held?.length) this.send(held);
  }

  private send(chunks: Buffer[]): void {
    // The descriptor of a closed socket may be someone else's by now.
    if (!this.tcp?.writable) return;
    const written = this.tryAtOnce(this.tcp, chunks);
    if (written < chunks.reduce((sum, { length }) => sum + length, 0))
      this.tcp.write(Buffer.concat(chunks).subarray(written));
  }

  /** What the system does not take is left to the socket, which waits or reports the error. */
  private tryAtOnce(tcp: Handled, chunks: Buffer[]): number {
    if (tcp.writableLength > 0) return 0;
    try {
      return writevSync((this.descriptor ??= tcp._handle.fd), chunks);
    } catch {
      return 0;
    }
  }
}

function releaseAll(): void {
  for (const wire of holding.splice(0)) wire.release();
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
