import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { Server, type ServerOptions } from 'socket.io';
import type { Empty } from '../../shared/empty.ts';
import type { ServerEvents } from '../../shared/protocol.ts';
import { Gate } from '../access/gate.ts';
import { MAX_MESSAGE_BYTES } from '../access/limits.ts';
import { Turns } from '../base/turns.ts';
import { within } from '../base/waiting.ts';
import type { PlayerSocket } from '../commands/session.ts';
import {
  forgetFirstRequests,
  forgetHandshake,
  takeEvents,
  Wire,
} from '../live/engine-internals.ts';
import type { Context } from '../live/open-rooms.ts';
import { Caller } from './caller.ts';
import { Dispatcher } from './dispatch.ts';

const IDLE_MS = 60_000;
/** After a restart everyone comes at once. Taking them all would leave no time to finish with any. */
const HANDSHAKES_AT_A_TIME = 8;
const BUSY = { commands: 100, gapMs: 100 };
const LAST_WORDS_MS = 300;

const TURNED_AWAY = 'This origin or address may not connect';

const OPTIONS: Partial<ServerOptions> = {
  serveClient: false,
  maxHttpBufferSize: MAX_MESSAGE_BYTES,
  connectTimeout: 10_000,
  pingInterval: 15_000,
  pingTimeout: 15_000,
};

/** The Socket.IO side of the server. */
export class SocketServer {
  private readonly io: Server<Empty, ServerEvents>;
  private readonly dispatcher: Dispatcher;
  private readonly gate: Gate;
  private readonly handshakes = new Turns(HANDSHAKES_AT_A_TIME, (turn) => this.whenFree(turn));
  private readonly callers = new Set<Caller>();

  constructor(
    http: HttpServer,
    private readonly context: Context,
  ) {
    const { services } = context;
    this.dispatcher = new Dispatcher(services);
    this.gate = new Gate(services);
    this.io = new Server(http, { ...OPTIONS, allowRequest: this.allowRequest });
    // The timeout frees the answer to a poll that is never read.
    http.on('request', (request) => request.setTimeout(IDLE_MS));
    this.io.engine.on('connection', (conn: PlayerSocket['conn']) => this.gate.track(conn));
    forgetFirstRequests(this.io.engine);
    this.io.use((socket, next) => next(this.gate.refusalOf(socket)));
    this.io.on('connection', (socket) => this.welcome(socket));
    services.bell.onRing((ring) => this.callers.forEach((caller) => caller.hear(ring)));
  }

  get connections(): number {
    return this.io.engine.clientsCount;
  }

  /** Clients see their transport close, and reconnect by themselves. */
  async close(): Promise<void> {
    await this.dispatcher.drain();
    this.context.rooms.close();
    const closings = [...this.io.sockets.sockets.values()].map(closeWhenSent);
    await within(LAST_WORDS_MS, Promise.all(closings)).catch(() => undefined);
    this.io.engine.close();
  }

  private readonly allowRequest: ServerOptions['allowRequest'] = (request, decide) =>
    this.handshakes.queue(() => decide(TURNED_AWAY, this.gate.allows(request)));

  /** Arrivals are slowed while earlier ones are still being served, but never shut out. */
  private whenFree(turn: () => void, latest = performance.now() + BUSY.gapMs): unknown {
    const isBusy = this.dispatcher.unanswered > BUSY.commands && performance.now() < latest;
    if (isBusy) return setTimeout(() => this.whenFree(turn, latest));
    return setImmediate(turn);
  }

  private welcome(socket: PlayerSocket): void {
    const { address, label } = this.gate.admissionOf(socket);
    const arrival = { socket, address, wire: new Wire(socket.conn) };
    const caller = new Caller(this.context, arrival, this.gate.tokenOf(socket), label);
    forgetHandshake(socket);
    // Socket.IO's own rooms are not used, and cost memory.
    socket.nsp.adapter.delAll(socket.id);
    takeEvents(socket, (event) => this.dispatcher.receive(caller, event));
    this.callers.add(caller);
    socket.on('disconnect', () => {
      this.callers.delete(caller);
      caller.close();
    });
  }
}

/** The last acknowledgements may still be queued behind an update. */
function closeWhenSent({ conn }: PlayerSocket): Promise<unknown> {
  const closed = once(conn, 'close');
  conn.close();
  return closed;
}
