import { LRUCache } from 'lru-cache';
import { Tinypool } from 'tinypool';
import type { GuessAnalysis } from '../../shared/analysis.ts';
import { packagePath } from '../base/package-root.ts';
import type { Word } from '../words/word-pool.ts';
import type { Game } from './solver.ts';
import type { Message } from './worker.ts';

/** The words of one language and length. The same id must always mean the same words. */
export interface AnalysisLists {
  readonly id: string;
  readonly answers: readonly Word[];
  readonly everyday?: readonly Word[];
  /** Called only when the worker does not hold these lists. */
  guesses(): Iterable<Word>;
}

const IDLE_MS = 3 * 60_000;
const MAX_BACKLOG = 1000;
const CACHED_GAMES = 2000;
const MAX_HELD_LISTS = 4;
const MAX_HELD_WORDS = 60_000;
/** Left alone, V8 lets short-lived garbage take tens of megabytes. */
const HEAP_LIMITS = { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 40 };

/** The solver as the server sees it: off the main thread, and cached. */
export class Analyst {
  private readonly analyses = new LRUCache<string, Promise<GuessAnalysis[]>>({ max: CACHED_GAMES });
  private readonly pool = new Tinypool({
    filename: packagePath('dist', 'analysis-worker.js'),
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
    maxQueue: MAX_BACKLOG - 1,
    resourceLimits: HEAP_LIMITS,
    execArgv: [],
  });
  private encode = newEncoder();

  constructor() {
    // A thread that cannot start fails the games that wait for it, and not the process.
    this.pool.on('error', () => this.pool.cancelPendingTasks());
  }

  /** One entry for each guess. Callers share the result, so they must not change it. */
  analyse(
    lists: AnalysisLists,
    { answer, guesses, hard, maxGuesses }: Game,
  ): Promise<GuessAnalysis[]> {
    const game = { answer, guesses, hard, maxGuesses };
    const key = JSON.stringify([lists.id, game]);
    const cached = this.analyses.get(key);
    if (cached) return cached;
    const analysis = this.run(lists, game);
    this.analyses.set(key, analysis);
    analysis.catch(() => this.analyses.delete(key));
    return analysis;
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  private async run(lists: AnalysisLists, game: Game): Promise<GuessAnalysis[]> {
    const { encode } = this;
    const answer = this.pool.run(encode(lists, game)) as Promise<GuessAnalysis[] | undefined>;
    const analysis = await answer.catch((error: NodeJS.ErrnoException) => this.fail(error));
    if (analysis) return analysis;
    if (this.encode === encode) this.encode = newEncoder();
    return this.run(lists, game);
  }

  /** The pool starts no thread for the games that were queued behind one which killed its own. */
  private fail(error: NodeJS.ErrnoException): never {
    if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') this.pool.cancelPendingTasks();
    throw error;
  }
}

/** Decides which lists a thread holds. It reads messages in order, so it never has to ask. */
function newEncoder(): (source: AnalysisLists, game: Game) => Message {
  const held = new LRUCache<string, true>({ max: MAX_HELD_LISTS, maxSize: MAX_HELD_WORDS });
  return (source, game) => {
    const { id, answers, everyday } = source;
    if (held.get(id)) return { id, game };
    const lists = { answers, everyday, guesses: [...source.guesses()] };
    held.set(id, true, { size: Math.min(lists.guesses.length + 1, MAX_HELD_WORDS) });
    return { id, game, load: { lists, keep: [...held.keys()] } };
  };
}
