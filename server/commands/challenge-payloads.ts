import * as z from 'zod';
import { type ChallengeCommands, MAX_CHALLENGE_DAYS } from '../../shared/challenges.ts';
import { MAX_SEATS } from '../../shared/room-views.ts';
import { MAX_MATCH_WORDS } from '../../shared/round-views.ts';
import { id, nothing, type Schemas } from './fields.ts';
import { START } from './round-payloads.ts';

const aChallenge = z.object({ challenge: id });
const { rounds, word, list, anyGuess, countdownSeconds, hard, strict } = START.shape;

export const CHALLENGE_SCHEMAS: Schemas<keyof ChallengeCommands> = {
  'challenge:create': z
    .object({
      players: z.union([z.literal('all'), z.array(id).min(1).max(MAX_SEATS)], {
        error: `"all", or the ids of 1 to ${MAX_SEATS} players`,
      }),
      ...{ rounds, word, list, anyGuess },
      days: z.number().positive().max(MAX_CHALLENGE_DAYS).optional(),
      endsAt: z.int().optional(),
    })
    .refine((asked) => asked.list || (asked.rounds ?? 1) <= MAX_MATCH_WORDS, {
      path: ['rounds'],
      error: `at most ${MAX_MATCH_WORDS} without a list`,
    })
    .refine((asked) => asked.word === undefined || (!asked.list && (asked.rounds ?? 1) === 1), {
      path: ['word'],
      error: 'a chosen word is a challenge of one word, with no list',
    }),
  'challenge:play': aChallenge.extend({ countdownSeconds, hard, strict }),
  'challenge:open': aChallenge.extend({ number: z.int().min(1) }),
  'challenge:decline': aChallenge,
  'challenge:end': aChallenge,
  'challenge:list': nothing,
};
