import { io, type ManagerOptions, type Socket } from 'socket.io-client';
import type { WireError } from '../shared/errors.ts';
import type { Command, Payload, Reply, ServerEvents } from '../shared/protocol.ts';

export const ANSWER_MS = 6_000;
/** After a restart, a busy server takes its players back in turn. */
const RETURN_MS = 25_000;
const FIRST_RETRY_MS = 300;
const POLLING_FIRST = ['polling', 'websocket'];
const POLLING_FAILED = /^xhr (poll|post) error$/;

const TRANSPORT: Partial<ManagerOptions> = {
  transports: ['websocket', 'polling'],
  tryAllTransports: true,
  timeout: ANSWER_MS,
  reconnectionDelay: FIRST_RETRY_MS,
  reconnectionDelayMax: 3_000,
  forceNew: true,
};

export interface Credentials {
  token?: string;
  /** The token was made up for want of one, and gives way to the one in the server's cookie. */
  provisional?: boolean;
}

interface LinkListeners {
  dropped(): void;
  /** `refusal` is the server's reason, if it was reached at all. */
  failedToConnect(refusal?: WireError): void;
}

/** The socket to the server. It reconnects by itself as the same player, and knows no room. */
export class ServerLink {
  private readonly socket: Socket;
  private readonly timers = new Set<ReturnType<typeof setTimeout>>();
  isClosed = false;

  constructor(home: URL, auth: Credentials, listeners: LinkListeners) {
    const path = `${home.pathname}socket.io`;
    this.socket = io(home.origin, { ...TRANSPORT, path, auth });
    this.watchHandshakes();
    this.on('identity', (identity) => this.prepareToReturn(identity.token));
    this.socket.on('disconnect', () => {
      // After a sleep, Socket.IO holds a command back, and would send it before the room is rejoined.
      this.socket.sendBuffer = [];
      listeners.dropped();
    });
    this.socket.on('connect_error', ({ message, data }: Error & { data?: WireError }) => {
      listeners.failedToConnect(data);
      this.prepareNextTry(message, data);
    });
  }

  /** Changes with each reconnection. */
  get id(): string | undefined {
    return this.socket.id;
  }

  on<Event extends keyof ServerEvents>(event: Event, listener: ServerEvents[Event]): void {
    this.socket.on<string>(event, listener);
  }

  /** Calls back before the next packet is handled, and with nothing if the answer was lost. */
  ask<C extends Command>(command: C, payload: Payload<C>, back: (reply?: Reply<C>) => void): void {
    this.socket.timeout(ANSWER_MS).emit(command, payload, (lost: unknown, reply?: Reply<C>) => {
      // Silence means a dead link that has not been noticed yet.
      if (lost && this.socket.connected) this.reconnect();
      back(reply);
    });
  }

  reconnectAs(token: string | undefined): void {
    this.socket.auth = { token };
    this.reconnect();
  }

  /** A timer that closing the link cancels. */
  later(ms: number, act: () => void): void {
    if (this.isClosed) return;
    const timer = setTimeout(() => {
      this.timers.delete(timer);
      act();
    }, ms);
    this.timers.add(timer);
  }

  close(): void {
    this.isClosed = true;
    this.timers.forEach(clearTimeout);
    this.socket.off().disconnect();
  }

  /** Not `engine.close()`, which on long-polling first waits for a request that may never end. */
  private reconnect(): void {
    this.socket.disconnect().connect();
    this.watchHandshake();
  }

  private watchHandshakes(): void {
    this.watchHandshake();
    // An attempt begins just after it is announced.
    this.socket.io.on('reconnect_attempt', () => queueMicrotask(() => this.watchHandshake()));
  }

  /** Socket.IO does not notice a WebSocket that closes before its first packet, until its timeout. */
  private watchHandshake(): void {
    const { engine, opts } = this.socket.io;
    const tryAgain = (reason: string): void => {
      if (reason !== 'transport close') return;
      opts.transports = POLLING_FIRST;
      this.later(FIRST_RETRY_MS, () => this.reconnect());
    };
    engine.once('close', tryAgain).once('open', () => engine.off('close', tryAgain));
  }

  private prepareToReturn(token: string): void {
    this.socket.auth = { token };
    this.socket.io.timeout(RETURN_MS);
  }

  private prepareNextTry(failure: string, refusal?: WireError): void {
    // Some networks swallow a WebSocket upgrade without refusing it.
    if (failure === 'timeout') this.socket.io.opts.transports = POLLING_FIRST;
    // Long-polling fails where a balancer spreads its requests over several processes.
    if (POLLING_FAILED.test(failure)) this.socket.io.opts.transports = TRANSPORT.transports;
    if (!refusal) return;
    // Socket.IO tries again by itself after anything but a refusal.
    this.socket.disconnect();
    this.later(ANSWER_MS, () => this.reconnect());
  }
}
