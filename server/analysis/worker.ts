import { parentPort, workerData } from 'node:worker_threads';
import type { GuessAnalysis } from '../../shared/analysis.ts';
import type { Word } from '../words/word-pool.ts';
import type { Reply } from './on-demand-worker.ts';
import { type Mode, Solver, type WordLists } from './solver.ts';

export type Job =
  | { kind: 'analyse'; answer: Word; guesses: readonly Word[]; mode: Mode }
  | { kind: 'solve'; answer: Word; mode: Mode };

const solver = new Solver(workerData as WordLists);
// Finding these at once also gets the hot loops compiled before the first job.
const openers = solver.openers();

function perform(job: Job): GuessAnalysis[] | Word[] {
  if (job.kind === 'analyse') return solver.analyse(job.answer, job.guesses, job.mode);
  // Rivals see the bot's colours. If they knew its first word, those would be a free hint.
  const opener = openers[Math.floor(Math.random() * openers.length)];
  return solver.solve(job.answer, job.mode, opener);
}

function replyTo(job: Job): Reply {
  try {
    return { result: perform(job) };
  } catch (error) {
    return { error };
  }
}

parentPort?.on('message', (job: Job) => parentPort?.postMessage(replyTo(job)));
