import type { Logger } from 'pino';
import { ErrorReply } from '@redis/client';
import { keepTrying, within } from '../../base/waiting.ts';
import { keyOf } from '../format.ts';
import { REDIS_TIMEOUT_MS, RETRY_MS } from './connection.ts';
import type { Connection, Dial, OnMessage, Send } from './connection.ts';

const OPEN_MS = 3_000;
// No room has this code, but a Redis user's rights treat it as they do any room.
export const PROBE = keyOf('room', 'probe');
const WRONG_NODE = /READONLY|MASTERDOWN|CLUSTERDOWN/;
const NO_CHANNELS = /NOPERM.*(channel|subscribe|publish)/;

/**
 * The way to Redis. After a failover the old connection may stay open for good, silent or
 * read-only. So any sign of trouble starts a new one, which takes over once it is seen to work.
 */
export class RedisLink {
  /** Settles when Redis has been reached for the first time, however long that takes. */
  readonly connected: Promise<void>;
  /** What has gone wrong in this outage. Each reason is logged once. */
  private readonly troubles = new Set<string>();
  private readonly channels = new Map<string, OnMessage>();
  private readonly connections = new Set<Connection>();
  private current?: Connection;
  private renewal?: Promise<void>;
  private closed = false;

  constructor(
    private readonly dial: Dial,
    private readonly log: Logger,
    readonly isCluster = false,
  ) {
    this.connected = this.renew();
  }

  send<Reply>(key: string, command: string[]): Promise<Reply> {
    return this.use((connection) => connection.send<Reply>(key, command));
  }

  primaries(): Promise<Send[]> {
    const limited = (send: Send): Send => {
      return (command) => within(REDIS_TIMEOUT_MS, send(command));
    };
    return this.use(async (connection) => connection.primaries().map(limited));
  }

  /** Even if this fails, the next connection subscribes. */
  subscribe(channel: string, onMessage: OnMessage): Promise<void> {
    this.channels.set(channel, onMessage);
    return this.use((each) => within(REDIS_TIMEOUT_MS, each.subscribe(channel, onMessage)));
  }

  unsubscribe(channel: string): void {
    this.channels.delete(channel);
    this.use((connection) => connection.unsubscribe(channel)).catch(() => undefined);
  }

  publish(channel: string, message: string): Promise<unknown> {
    return this.use((connection) => within(REDIS_TIMEOUT_MS, connection.publish(channel, message)));
  }

  close(): void {
    this.closed = true;
    this.current = undefined;
    for (const connection of this.connections) this.hangUp(connection);
  }

  private use<Result>(work: (connection: Connection) => Promise<Result>): Promise<Result> {
    const connection = this.current;
    if (!connection) return Promise.reject(new Error('Redis is not connected'));
    return work(connection).catch((error: Error) => {
      if (callsForNewConnection(error)) this.suspect(connection, error);
      throw error;
    });
  }

  private suspect(connection: Connection, error: Error): void {
    if (connection !== this.current) return;
    if (!this.renewal) this.report(error);
    void this.renew();
    // Writes would still be taken, and the server would pass for ready.
    if (NO_CHANNELS.test(error.message)) this.retire(undefined);
  }

  private renew(): Promise<void> {
    const isWanted = (): boolean => !this.closed;
    this.renewal ??= keepTrying(() => this.connect(), { everyMs: RETRY_MS, isWanted });
    return this.renewal;
  }

  private async connect(): Promise<void> {
    const connection: Connection = this.dial((error) => this.suspect(connection, error));
    this.connections.add(connection);
    try {
      await within(OPEN_MS, openAndTry(connection));
      this.adopt(connection);
    } catch (error) {
      this.hangUp(connection);
      this.report(error as Error);
      throw error;
    }
  }

  private adopt(connection: Connection): void {
    if (this.closed) return connection.close();
    this.retire(connection);
    this.renewal = undefined;
    if (this.troubles.size > 0) this.log.info('Redis is reachable again');
    this.troubles.clear();
    for (const [channel, onMessage] of this.channels) {
      this.subscribe(channel, onMessage).catch(() => undefined);
    }
  }

  /** Commands that are under way on the old connection get their time to finish. */
  private retire(successor: Connection | undefined): void {
    const old = this.current;
    this.current = successor;
    if (!old) return;
    for (const channel of this.channels.keys()) old.unsubscribe(channel).catch(() => undefined);
    setTimeout(() => this.hangUp(old), REDIS_TIMEOUT_MS).unref();
  }

  private hangUp(connection: Connection): void {
    if (this.connections.delete(connection)) connection.close();
  }

  private report(error: Error): void {
    const reason = reasonFor(error);
    if (this.closed || this.troubles.has(reason)) return;
    this.troubles.add(reason);
    this.log.warn(`Redis is not reachable (${reason}); retrying`);
  }
}

/** Play needs a primary, and the right to use channels. */
async function openAndTry(connection: Connection): Promise<void> {
  await connection.open();
  await connection.send(PROBE, ['DEL', PROBE]).catch((error: Error) => {
    // A primary whose disk is full can still be read, and so backed up.
    if (!error.message.startsWith('MISCONF')) throw error;
  });
  await connection.subscribe(PROBE, () => undefined);
  await connection.publish(PROBE, '');
  await connection.unsubscribe(PROBE);
}

function callsForNewConnection(error: Error): boolean {
  if (!(error instanceof ErrorReply)) return true;
  return WRONG_NODE.test(error.message) || NO_CHANNELS.test(error.message);
}

function reasonFor({ code, message, name }: NodeJS.ErrnoException): string {
  if (NO_CHANNELS.test(message)) return 'its user may not use channels: allow &wordrace:* +@pubsub';
  // A Redis too old to know the greeting quotes it back, and the password with it.
  return code ?? (message.replace(/(, with args | script: ).*/s, '') || name);
}
