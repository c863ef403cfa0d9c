import { Refused } from './room.ts';
import { LeanWebSocket, TEXT } from './websocket.ts';

const PATH = '/socket.io/?EIO=4&transport=websocket';
const SUCCESS = '[{"ok":true';
// Engine.IO's packet types, each followed by Socket.IO's where it carries one.
const PACKET = { open: '0', ping: '2', pong: '3', connect: '40', event: '42', ack: '43', no: '44' };
// Socket.IO numbers its acknowledgements from 0, which leaves this one for the handshake.
const HANDSHAKE = -1;

interface Pending {
  resolve(json: string): void;
  reject(reason: Error): void;
}

/** Speaks just enough Socket.IO, and parses only what it is asked to. */
export class SocketIoClient {
  readonly connected: Promise<unknown>;
  /** Unless this is set, a lost connection fails the benchmark. */
  onLost?: () => void;
  private readonly socket: LeanWebSocket;
  private readonly pending = new Map<number, Pending>();
  private nextId = 0;

  constructor(
    port: number,
    private readonly auth: object,
    private readonly onEvent: (json: string) => void,
  ) {
    this.connected = this.answerTo(HANDSHAKE);
    this.socket = new LeanWebSocket(port, PATH, {
      message: (payload): void => this.receive(payload.toString('latin1')),
      lost: (reason): void => this.lose(reason),
    });
  }

  /** Resolves to the unparsed arguments of a successful acknowledgement. */
  ask(event: string, payload: object): Promise<string> {
    const id = this.nextId++;
    this.send(PACKET.event + id + JSON.stringify([event, payload]));
    return this.answerTo(id);
  }

  close(): void {
    this.socket.close();
  }

  private answerTo(id: number): Promise<string> {
    return new Promise((resolve, reject) => this.pending.set(id, { resolve, reject }));
  }

  private send(packet: string): void {
    this.socket.send(TEXT, Buffer.from(packet));
  }

  private receive(packet: string): void {
    if (packet.startsWith(PACKET.event)) return this.onEvent(packet.slice(2));
    if (packet.startsWith(PACKET.ack)) return this.acknowledge(packet);
    if (packet === PACKET.ping) return this.send(PACKET.pong);
    if (packet.startsWith(PACKET.open))
      return this.send(PACKET.connect + JSON.stringify(this.auth));
    if (packet.startsWith(PACKET.connect)) return this.take(HANDSHAKE).resolve(packet);
    if (packet.startsWith(PACKET.no)) return this.take(HANDSHAKE).reject(new Refused(packet));
  }

  private acknowledge(packet: string): void {
    const start = packet.indexOf('[');
    const { resolve, reject } = this.take(Number(packet.slice(2, start)));
    if (packet.startsWith(SUCCESS, start)) return resolve(packet.slice(start));
    reject(new Refused(packet.slice(start)));
  }

  private take(id: number): Pending {
    const pending = this.pending.get(id);
    if (!pending) throw new Error('The server answered something that was not asked');
    this.pending.delete(id);
    return pending;
  }

  private lose(reason: Error): void {
    if (!this.onLost && this.pending.size === 0) throw reason;
    for (const { reject } of this.pending.values()) reject(reason);
    this.onLost?.();
  }
}
