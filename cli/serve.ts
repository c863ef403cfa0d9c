import type { Logger } from 'pino';
import { lanUrls, localUrl } from '../server/http/addresses.ts';
import type { Metrics } from '../server/http/metrics.ts';
import { createLog } from '../server/log.ts';
import { WordraceServer } from '../server/server.ts';
import { readSettings, type Settings } from '../server/settings.ts';
import { openStore } from '../server/store/open-store.ts';
import { within } from '../server/within.ts';
import { loadWords } from '../server/words/load.ts';
import { summarize } from '../server/words/report.ts';
import type { WordPool } from '../server/words/word-pool.ts';

const SHUTDOWN_MS = 4_500;

/** `wordrace serve`. Resolves once the server is listening. */
export async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  const log = await createLog(settings.LOG_LEVEL);
  const words = readWords(settings, log);
  const store = await openStore(settings, log);
  const metrics = await metricsFor(settings);
  const server = new WordraceServer({ settings, words, store, log, metrics });
  const port = await server.start();
  stopOnSignal(server, log);
  log.info(`Store: ${store.description}`);
  announce(settings, port, log);
}

function readWords(settings: Settings, log: Logger): WordPool {
  const { WORDS_FILE: file, STRICT_WORDS: strict, WORD_ORDER_SECRET: orderSecret } = settings;
  const { pool, report } = loadWords({ file, strict, orderSecret });
  log.info(summarize(report));
  return pool;
}

async function metricsFor({ METRICS_PORT }: Settings): Promise<Metrics | undefined> {
  if (METRICS_PORT === undefined) return undefined;
  const { Metrics } = await import('../server/http/metrics.ts');
  return new Metrics();
}

function announce({ HOST, PUBLIC_URL }: Settings, port: number, log: Logger): void {
  log.info(`Wordrace is ready at ${localUrl(HOST, port)}`);
  for (const url of lanUrls(HOST, port)) log.info(`On your network: ${url}`);
  if (PUBLIC_URL) log.info(`Public address: ${PUBLIC_URL.href}`);
}

function stopOnSignal(server: WordraceServer, log: Logger): void {
  let stopping: Promise<void> | undefined;
  const stop = async (): Promise<void> => {
    log.info('Stopping');
    await within(SHUTDOWN_MS, server.close()).catch((err) => log.warn({ err }, 'Stopped early'));
    process.exit(0);
  };
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => (stopping ??= stop()));
}
