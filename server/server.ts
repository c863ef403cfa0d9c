import { createServer, type Server as HttpServer } from 'node:http';
import { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import { steadyClock, type Clock, type Timer } from './base/clock.ts';
import { NO_TELEMETRY } from './base/runtime.ts';
import { within } from './base/waiting.ts';
import type { Settings } from './config/settings.ts';
import type { Random } from './games/draw.ts';
import { acceptSubPath, listen } from './http/addresses.ts';
import type { Metrics } from './http/metrics.ts';
import { createWebApp } from './http/web-app.ts';
import { JobRunner } from './jobs/runner.ts';
import { OpenRooms } from './live/open-rooms.ts';
import type { Fetch } from './outreach/send.ts';
import { createServices, type Services } from './services.ts';
import { SocketServer } from './socket/socket-server.ts';
import type { Storage } from './store/document.ts';
import { DAY_SECONDS } from './store/format.ts';
import type { Store } from './store/store.ts';
import type { WordPool } from './words/word-pool.ts';

const JOBS_GRACE_MS = 500;

export interface Parts {
  settings: Settings;
  words: WordPool;
  /** Closed with the server. */
  store: Store;
  log: Logger;
  clock?: Clock;
  /** Goes with the clock. Deadlines and jobs wait on it, and time-outs do not. */
  timer?: Timer;
  /** Draws words and bots. Codes and tokens do not come from it. */
  random?: Random;
  metrics?: Metrics;
  fetch?: Fetch;
}

/** Wires the parts of a server together, starts them in order and stops them in order. */
export class WordraceServer {
  private readonly services: Services;
  private readonly http: HttpServer;
  private readonly sockets: SocketServer;
  private readonly jobs: JobRunner;
  private readonly rooms: OpenRooms;
  private readonly metrics?: Metrics;

  constructor({ settings, words, store, log, clock = Date.now, metrics, ...parts }: Parts) {
    const runtime = { log, clock: steadyClock(clock), telemetry: metrics ?? NO_TELEMETRY };
    this.metrics = metrics;
    const historySeconds = settings.HISTORY_DAYS * DAY_SECONDS;
    const storage: Storage = { ...runtime, store, historySeconds, ownJobs: new EventEmitter() };
    this.services = createServices(storage, { settings, words, fetch, ...parts });
    this.rooms = new OpenRooms(this.services);
    this.jobs = new JobRunner({ services: this.services, rooms: this.rooms });
    this.http = createServer(createWebApp({ services: this.services, rooms: this.rooms }));
    this.sockets = new SocketServer(this.http, { services: this.services, rooms: this.rooms });
    if (settings.PUBLIC_URL) acceptSubPath(this.http, settings.PUBLIC_URL.pathname);
    metrics?.gauge('rooms', 'Rooms open in this process', () => this.rooms.size);
    metrics?.gauge('connections', 'Clients connected', () => this.sockets.connections);
  }

  get spectators(): number {
    return this.rooms.spectators;
  }

  /** Resolves to the port. If it rejects, the server has been closed. */
  async start(): Promise<number> {
    const { PORT, HOST, METRICS_PORT = 0, METRICS_HOST } = this.services.settings;
    const metricsEndpoint = { port: METRICS_PORT, host: METRICS_HOST, prefix: 'METRICS_' } as const;
    try {
      await Promise.all([this.services.heartbeat.beat(), this.services.bell.listen()]);
      this.jobs.start();
      if (this.metrics) await listen(this.metrics.server, metricsEndpoint);
      return await listen(this.http, { port: PORT, host: HOST, prefix: '' });
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  /** Commands already taken are committed and answered before anything is let go. */
  async close(): Promise<void> {
    const listeners = [this.http, this.metrics?.server];
    listeners.forEach((listener) => listener?.close());
    await this.sockets.close();
    const lastWork = Promise.all([this.jobs.stop(), this.services.activity.save()]);
    await within(JOBS_GRACE_MS, lastWork).catch(() => undefined);
    this.services.heartbeat.stop();
    await Promise.all([this.services.analyst.close(), this.services.store.close()]);
    listeners.forEach((listener) => listener?.closeAllConnections());
  }
}
