import { lengthOf, toTiles } from '../../shared/alphabet.ts';
import type { ChallengeCommands, ChallengeRequest } from '../../shared/challenges.ts';
import { USUAL_CHALLENGE_DAYS } from '../../shared/challenges.ts';
import type { Empty } from '../../shared/empty.ts';
import { refuse } from '../../shared/errors.ts';
import { DAY_MS } from '../../shared/puzzle-dates.ts';
import { LIVE_LENGTHS } from '../../shared/game-views.ts';
import type { Payload, Success } from '../../shared/protocol.ts';
import { MAX_LIST_MATCH_WORDS } from '../../shared/round-views.ts';
import { randomCode } from '../base/secrets.ts';
import { beginWord, decline, endEarly, openWord } from '../rooms/challenges/playing.ts';
import { requireMayChallenge } from '../rooms/challenges/playing.ts';
import { challenge as contest } from '../rooms/contests/challenge.ts';
import type { Start } from '../rooms/contests/contest.ts';
import type { Room } from '../rooms/room.ts';
import type { RoundSettings } from '../rooms/round.ts';
import { viewChallenges } from '../rooms/views/challenges.ts';
import { commitStart, deal } from './dealing.ts';
import { listDeck } from './lists.ts';
import type { Handlers, Session } from './session.ts';

/** Longer than a match's, so that no round of one is taken for a round of the other. */
const ID_LENGTH = 10;

async function create(
  session: Session,
  request: ChallengeRequest,
): Promise<Success<'challenge:create'>> {
  const { room } = session.requirePlayer('not_playing');
  const { services, address } = session;
  const start = await prepare(session, await room.refresh(), request);
  await services.capacity.spend(address, Buffer.byteLength(JSON.stringify(start)));
  await commitStart(session, start, (current, now) => contest.start(current, start, now));
  services.activity.count('games');
  return { challenge: start.id };
}

async function prepare(session: Session, room: Room, request: ChallengeRequest): Promise<Start> {
  const by = session.playerId;
  requireMayChallenge(room, by);
  await session.services.limits.spend('challenges', by);
  const [id, options] = [randomCode(ID_LENGTH), await settingsFor(session, room, request)];
  const asked = { id, by, options, language: room.info.language, secrets: [] };
  return { ...asked, ...(await deal(session, room, asked)) };
}

async function settingsFor(
  session: Session,
  room: Room,
  request: ChallengeRequest,
): Promise<RoundSettings> {
  const { clock, languages } = session.services;
  const { days = USUAL_CHALLENGE_DAYS, word, ...asked } = request;
  const settings = { endsAt: clock() + days * DAY_MS, ...asked };
  if (word === undefined)
    return { ...settings, mode: 'random', rounds: await wordsFor(session, room, request) };
  const tiles = lengthOf(toTiles(languages.lexicon(room.info.language).alphabet, word));
  return { ...settings, mode: 'custom', word, length: LIVE_LENGTHS.find((each) => each === tiles) };
}

/** Homework is the whole list, as far as that fits. */
async function wordsFor(
  session: Session,
  room: Room,
  { rounds, list }: ChallengeRequest,
): Promise<number> {
  if (rounds || !list) return rounds ?? 1;
  const { words } = await listDeck(session.services, room, session.playerId, list);
  return Math.max(1, Math.min(words.length, MAX_LIST_MATCH_WORDS));
}

/** With no countdown unless one is asked for, so that a program can guess at once. */
async function play(
  session: Session,
  payload: Payload<'challenge:play'>,
): Promise<Success<'challenge:play'>> {
  const { room } = session.requirePlayer('not_playing');
  const beginning = { countdownSeconds: 0, ...payload, by: session.playerId };
  return latestOpened(session, await room.update((state, now) => beginWord(state, beginning, now)));
}

async function open(
  session: Session,
  { challenge, number }: Payload<'challenge:open'>,
): Promise<Success<'challenge:open'>> {
  const { room } = session.requirePlayer('not_playing');
  await session.spendLargeRequest();
  const opened = await room.update((state) => openWord(state, session.playerId, challenge, number));
  return latestOpened(session, opened);
}

function latestOpened({ playerId }: Session, room: Room): { round: string } {
  return { round: room.opened.get(playerId)?.[0] ?? refuse('not_playing') };
}

async function turnDown(session: Session, payload: Payload<'challenge:decline'>): Promise<Empty> {
  const { room } = session.requirePlayer('not_playing');
  await room.update((state) => decline(state, session.playerId, payload.challenge));
  return {};
}

async function end(session: Session, payload: Payload<'challenge:end'>): Promise<Empty> {
  const { room } = session.requirePlayer('not_playing');
  await room.update((state, now) => endEarly(state, session.playerId, payload.challenge, now));
  return {};
}

async function list(session: Session): Promise<Success<'challenge:list'>> {
  const { room } = session.requirePlayer('not_playing');
  await room.refresh();
  await room.heavyWork.wait();
  return viewChallenges(room.state, session.playerId);
}

export const CHALLENGE_HANDLERS: Handlers<keyof ChallengeCommands> = {
  'challenge:create': create,
  'challenge:play': play,
  'challenge:open': open,
  'challenge:decline': turnDown,
  'challenge:end': end,
  'challenge:list': list,
};
