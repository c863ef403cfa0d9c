import type { Logger } from 'pino';
import { keepHeapSmall } from '../server/base/small-heap.ts';
import { StartupError } from '../server/base/startup-error.ts';
import { within } from '../server/base/waiting.ts';
import { createLog } from '../server/config/log.ts';
import { readSettings, type Settings } from '../server/config/settings.ts';
import { homeUrl, lanUrls, localOrigin } from '../server/http/addresses.ts';
import type { Metrics } from '../server/http/metrics.ts';
import { scheduleBackups } from '../server/jobs/backup.ts';
import { newAdminLink, noteAddress } from '../server/records/admin-sessions.ts';
import { WordraceServer } from '../server/server.ts';
import type { DamagedData } from '../server/store/data-folder.ts';
import { openStore } from '../server/store/open-store.ts';
import type { Store } from '../server/store/store.ts';
import { summarize } from '../server/words/import/report.ts';
import { summarizeLanguages } from '../server/words/language-report.ts';
import { loadWords } from '../server/words/load.ts';
import { languageWarnings } from './missing-languages.ts';
import { adviceOn, advisingOnDamage } from './with-store.ts';
import '../scripts/node-version.js';

const SHUTDOWN_MS = 4_500;

/** `wordrace serve`. Resolves once the server is listening. */
export async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  const log = await createLog(settings.LOG_LEVEL);
  const { pool: words, report } = readWords(settings);
  const store = await openStoreOrAdvise(settings, log);
  const metrics = await metricsFor(settings);
  const server = new WordraceServer({ settings, words, store, log, metrics });
  const port = await server.start();
  lookAfter(server, log);
  const dashboard = await wayToDashboard(store, homeUrl(settings, port));
  const lists = [summarize(report), ...summarizeLanguages(settings.LANGUAGES_DIR)];
  // Nothing is logged before this, so that a failure to start is one line.
  for (const line of [...lists, `Store: ${store.description}`, dashboard]) log.info(line);
  announce(settings, port, log);
  void Promise.all([scheduleBackups(store, settings, Date.now()), warn(store, settings, log)]);
}

function lookAfter(server: WordraceServer, log: Logger): void {
  stopOnSignal(server, log);
  void keepHeapSmall(() => server.spectators);
}

/** A store that is away logs that for itself, and the dashboard makes the same check. */
async function warn(store: Store, settings: Settings, log: Logger): Promise<void> {
  for (const line of await languageWarnings(store, settings).catch(() => [])) log.warn(line);
}

/** Damaged data stops the server, whether it is found at the start or when Redis restarts. */
function openStoreOrAdvise(settings: Settings, log: Logger): Promise<Store> {
  const stop = async (damage: DamagedData): Promise<void> => {
    log.fatal(await adviceOn(damage, settings));
    process.exit(1);
  };
  return openStore(settings, log, (damage) => void stop(damage)).catch(advisingOnDamage(settings));
}

function readWords(settings: Settings): ReturnType<typeof loadWords> {
  const { WORDS_FILE: file, STRICT_WORDS: strict, WORD_ORDER_SECRET: orderSecret } = settings;
  try {
    return loadWords({ file, strict, orderSecret });
  } catch (error) {
    if (file && error instanceof StartupError)
      throw new StartupError(`WORDS_FILE: ${error.message}`);
    throw error;
  }
}

async function metricsFor({ METRICS_PORT }: Settings): Promise<Metrics | undefined> {
  if (METRICS_PORT === undefined) return undefined;
  const { Metrics } = await import('../server/http/metrics.ts');
  return new Metrics();
}

/** A log may be kept and read by others, so only a terminal is given a link that signs in. */
async function wayToDashboard(store: Store, home: string): Promise<string> {
  const byCommand = 'Dashboard: run `wordrace admin` for a link that signs in';
  const [noted] = await Promise.allSettled([noteAddress(store, home)]);
  if (!process.stdout.isTTY || noted.status === 'rejected') return byCommand;
  return `Dashboard (signs in once, within half an hour): ${await newAdminLink(store, home, Date.now())}`;
}

function announce({ HOST, PUBLIC_URL }: Settings, port: number, log: Logger): void {
  log.info(`Wordrace is ready at ${localOrigin(HOST, port)}${PUBLIC_URL?.pathname ?? '/'}`);
  if (PUBLIC_URL) return log.info(`Public address: ${PUBLIC_URL.href}`);
  for (const url of lanUrls(HOST, port)) log.info(`On your network: ${url}`);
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
