import * as z from 'zod';
import { CHARACTERS } from '../../shared/characters.ts';
import { MAX_KEPT_CHECKED } from '../../shared/devices.ts';
import { refuse } from '../../shared/errors.ts';
import { PERIODS } from '../../shared/history-views.ts';
import type { Command, Payload } from '../../shared/protocol.ts';
import { tidyCode } from '../../shared/room-links.ts';
import { MAX_NAME_LENGTH, MAX_TITLE_LENGTH, REACTIONS } from '../../shared/room-views.ts';
import { isShowable, tidyText } from '../base/user-text.ts';
import { MAX_PASSWORD_LENGTH, timeZoneSchema } from '../config/settings.ts';
import { isPublicKey } from '../outreach/push.ts';
import { CHALLENGE_SCHEMAS } from './challenge-payloads.ts';
import { flag, id, language, nothing, type Schemas } from './fields.ts';
import { LIST_SCHEMAS } from './list-payloads.ts';
import { NOTE_SCHEMAS } from './notes.ts';
import { ROUND_SCHEMAS } from './round-payloads.ts';

const MAX_ADDRESS_LENGTH = 2000;

// Measured before it is tidied: normalising takes time quadratic in a run of accents.
const userText = z.string().max(1000).transform(tidyText);
const name = userText.refine((text) => isShowable(text, MAX_NAME_LENGTH));
const title = userText.refine((text) => text === '' || isShowable(text, MAX_TITLE_LENGTH));

const code = id.transform(tidyCode);
const timeZone = timeZoneSchema.optional();
const home = z.url({ protocol: /^https?$/, normalize: true }).max(200);
const endpoint = z.string().max(MAX_ADDRESS_LENGTH);
const pushKey = z
  .string()
  .max(100)
  .regex(/^[\w-]+=*$/);
const password = z.string().max(MAX_PASSWORD_LENGTH).optional();
const newRoom = z.object({ name, timeZone, language, password });
const aPlayer = z.object({ playerId: id });

const SCHEMAS: Schemas<Command> = {
  ...ROUND_SCHEMAS,
  ...NOTE_SCHEMAS,
  ...CHALLENGE_SCHEMAS,
  ...LIST_SCHEMAS,
  'room:create': newRoom.extend({ solo: flag }),
  'room:alone': newRoom,
  'room:peek': z.object({ code }),
  'room:join': z.object({ code, name, timeZone }),
  'room:resume': z.object({ code, timeZone }),
  'room:watch': z.object({ code, screen: flag }),
  'room:follow': z.object({ code: code.nullable() }),
  'room:sync': nothing,
  'room:exit': nothing,
  'room:leave': z.object({ keepResults: flag }),
  'room:settings': z.object({
    title: title.optional(),
    locked: flag,
    listed: flag,
    standIn: flag,
    clean: flag,
    topFive: flag,
    tiesByTime: flag,
    timeZone,
    raceTime: z.iso.time({ precision: -1 }).nullish(),
    language,
  }),
  'room:kick': aPlayer.extend({ keepResults: flag }),
  'room:readmit': aPlayer,
  'room:moderation': nothing,
  'room:merge': z.object({ from: id, into: id }),
  'room:request-seat': z.object({
    playerId: id.nullish(),
    code: code.optional(),
    name: name.optional(),
    newSeat: flag,
  }),
  'room:request-status': z.object({ code }),
  'room:answer-request': z.object({ from: id.optional(), into: id, approve: z.boolean() }),
  'round:share': z.object({ round: id }),
  'share:open': z.object({ code }),
  'room:host': aPlayer,
  'room:rename': aPlayer.extend({ name }),
  'room:character': z.object({ character: z.enum(CHARACTERS, 'not a character') }),
  'room:replace-link': z.object({ link: z.enum(['join', 'watch']) }),
  'room:typing': nothing,
  'room:react': z.object({ emoji: z.enum(REACTIONS), to: id.optional() }),
  'room:standings': z.object({
    month: z
      .string()
      .regex(/^2\d{3}-(0[1-9]|1[0-2])$/, 'expected YYYY-MM')
      .optional(),
    only: z.enum(PERIODS).optional(),
  }),
  'room:history': nothing,
  'room:player': aPlayer,
  'room:export': z.object({ from: z.int().min(0).optional() }),
  'language:list': nothing,
  'language:get': z.object({ language: language.unwrap() }),
  'room:webhook': z.object({
    url: z.string().trim().max(MAX_ADDRESS_LENGTH).nullable(),
    home: home.optional(),
  }),
  'room:webhook-test': z.object({ resume: flag }),
  'room:ready': z.object({ ready: z.boolean(), hard: flag, strict: flag }),
  'room:call': nothing,
  'room:list': nothing,
  'push:key': nothing,
  'push:status': z.object({ endpoint }),
  'push:subscribe': z.object({
    subscription: z.object({
      endpoint,
      keys: z.object({ p256dh: pushKey.refine(isPublicKey), auth: pushKey.min(22) }),
    }),
    hour: z.int().min(0).max(23).nullable(),
    timeZone,
    language: language.unwrap(),
    home,
  }),
  'push:unsubscribe': z.object({ endpoint }),
  'player:home': z.object({ timeZone, language }),
  'player:records': z.object({ language }),
  'player:link': nothing,
  'player:recovery': nothing,
  'player:peek': z.object({ code: id }),
  'player:claim': z.object({ code: id }),
  'player:kept': z.object({ tokens: z.array(id).max(MAX_KEPT_CHECKED) }),
  'player:devices': nothing,
  'player:confirm': z.object({ device: id }),
  'player:sign-out': z.object({ device: id }),
  'player:delete': nothing,
};

export const COMMANDS = Object.keys(SCHEMAS) as Command[];

export function requireCommand(event: unknown): Command {
  if (typeof event === 'string' && Object.hasOwn(SCHEMAS, event)) return event as Command;
  return refuse('bad_request', { field: 'command', reason: 'unknown' });
}

export function parsePayload<C extends Command>(command: C, payload: unknown): Payload<C> {
  const result = SCHEMAS[command].safeParse(payload);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  return refuse('bad_request', {
    field: issue?.path.join('.') || 'payload',
    reason: issue?.message,
  });
}
