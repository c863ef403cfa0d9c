import { pino } from 'pino';
import { expect, onTestFinished } from 'vitest';
import { seededRandom } from '../../server/base/secrets.ts';
import { readSettings } from '../../server/config/settings.ts';
import { puzzleAt } from '../../server/rooms/days/calendar.ts';
import { WordraceServer } from '../../server/server.ts';
import { MemoryStore } from '../../server/store/memory/memory-store.ts';
import { openStore } from '../../server/store/open-store.ts';
import { Languages } from '../../server/words/languages.ts';
import { Lexicon } from '../../server/words/lexicon.ts';
import { loadWords } from '../../server/words/load.ts';
import type { WordPool } from '../../server/words/word-pool.ts';
import { TestClock } from './clock.ts';
import { REDIS } from './programs.ts';
import { startRedis, type TestRedis } from './redis.ts';

export { StoppedClock, TestClock } from './clock.ts';

export const BUNDLED = loadWords().pool;
export const LANGUAGES = new Languages(BUNDLED);
export const englishWith = (words: Partial<WordPool>) =>
  new Lexicon('en', LANGUAGES.info('en').alphabet, { ...BUNDLED, ...words });
export const ENGLISH_WORDS = LANGUAGES.lexicon('en');
export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** The bundled words, with these as the only answers. */
export function withAnswers(...answers: string[]): WordPool {
  return { ...BUNDLED, answers };
}

const loopbackOnly: typeof fetch = (url, request) => {
  if (new URL(String(url)).hostname !== '127.0.0.1') throw new Error('Tests stay on this machine');
  return fetch(url, request);
};

export interface ServerOptions {
  env?: Record<string, string>;
  words?: WordPool;
  clock?: TestClock;
  redis?: TestRedis;
  fetch?: typeof fetch;
}

/** A server inside the test's process, on a Redis of its own unless it is given one. */
export async function startServer(options: ServerOptions = {}) {
  const { words = BUNDLED, clock = new TestClock(), fetch = loopbackOnly } = options;
  const redis = options.redis ?? (REDIS ? await startRedis() : undefined);
  const defaults = { PORT: '0', HOST: '127.0.0.1', TIME_ZONE: 'UTC', REDIS_URL: redis?.url };
  const settings = readSettings({ ...defaults, ...options.env });
  const logged: string[] = [];
  const log = pino({ level: 'trace' }, { write: (line) => void logged.push(line) });
  const store = redis ? await openStore(settings, log) : new MemoryStore();
  const time = { clock: clock.now, timer: clock.timer };
  // A test is dealt the same words in every run, so none can fail on a rare draw.
  const random = seededRandom(expect.getState().currentTestName ?? '');
  const server = new WordraceServer({ settings, words, store, log, fetch, random, ...time });
  const port = await server.start();
  clock.serves(port);
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= server.close());
  onTestFinished(close);
  const answer = (puzzle = puzzleAt(clock.now(), 'UTC')) =>
    words.answers[puzzle % words.answers.length]!;
  return { url: `http://127.0.0.1:${port}/`, port, redis, store, clock, logged, answer, close };
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;
