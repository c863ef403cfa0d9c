import * as z from 'zod';
import { LIVE_LENGTHS } from '../../shared/game-views.ts';
import { MAX_SEATS } from '../../shared/room-views.ts';
import type { RoundCommands } from '../../shared/round-commands.ts';
import { MAX_LIST_MATCH_WORDS, MAX_MATCH_WORDS } from '../../shared/round-views.ts';
import { BOT_STRENGTHS, MAX_BOTS, MAX_PAUSE_SECONDS } from '../../shared/round-views.ts';
import { MAX_TEAMS, type Mode, RANKINGS } from '../../shared/round-views.ts';
import { isMode, MODES } from '../games/modes.ts';
import { flag, id, language, type Schemas } from './fields.ts';

const aRound = z.object({ round: id });
const sight = aRound.extend({ phase: z.enum(['countdown', 'playing', 'finished']) }).partial();
const team = z.int().min(1).max(MAX_TEAMS);

export const START = z.object({
  mode: z.custom<Mode>(isMode, `one of ${Object.keys(MODES).join(', ')}`),
  countdownSeconds: z.number().min(0).max(60).optional(),
  hard: flag,
  strict: flag,
  alone: flag,
  tentative: flag,
  date: z.iso.date().optional(),
  rounds: z.int().min(1).max(MAX_LIST_MATCH_WORDS).optional(),
  seconds: z.number().min(1).max(3600).optional(),
  rankBy: z.enum(RANKINGS).optional(),
  hideAll: flag,
  word: z
    .string()
    .transform((word) => word.trim().slice(0, 200))
    .optional(),
  language,
  length: z.literal(LIVE_LENGTHS).optional(),
  list: z.union([z.boolean(), id.min(1)]).optional(),
  anyGuess: flag,
  hostPlays: flag,
  teams: team.optional(),
  bots: z.int().min(0).max(MAX_BOTS).optional(),
  botStrength: z.enum(BOT_STRENGTHS).optional(),
  pause: z
    .union([z.number().min(0).max(MAX_PAUSE_SECONDS), z.literal('host')], {
      error: `0 to ${MAX_PAUSE_SECONDS} seconds, or "host"`,
    })
    .optional(),
  hurry: flag,
});

export const ROUND_SCHEMAS: Schemas<keyof RoundCommands> = {
  'round:start': START.refine(({ rounds = 1, list }) => list || rounds <= MAX_MATCH_WORDS, {
    path: ['rounds'],
    error: `at most ${MAX_MATCH_WORDS} without a list`,
  })
    // A day's word could be replayed until its bots' grids gave it away.
    .refine(({ bots, mode, date }) => !bots || (MODES[mode].planBots && !date), {
      path: ['bots'],
      error: 'only in a Royale, or a match of random or chosen words',
    })
    .refine(({ mode, alone }) => !(alone && MODES[mode].needsCompany), {
      path: ['alone'],
      error: 'not in this game',
    }),
  'round:guess': z.object({ round: id, turn: z.int().min(0), text: z.string() }),
  'round:quit': aRound,
  'round:attend': aRound.extend({ attending: z.boolean() }),
  'round:teams': aRound.extend({
    teams: z.record(id, team).refine((teams) => Object.keys(teams).length <= MAX_SEATS, {
      error: `at most ${MAX_SEATS} players`,
    }),
  }),
  'round:next': sight,
  'round:stop': sight,
  'round:pick': aRound.extend({ playerId: id }),
  'round:bot': aRound,
  'round:analysis': aRound.extend({ players: z.array(id).max(MAX_SEATS).optional(), brief: flag }),
  'round:review': aRound.extend({ number: z.int().min(1).max(MAX_LIST_MATCH_WORDS) }),
};
