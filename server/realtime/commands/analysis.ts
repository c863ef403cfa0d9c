import type { GuessAnalysis } from '../../../shared/analysis.ts';
import { refuse } from '../../../shared/errors.ts';
import type { Empty, Payload, Success } from '../../../shared/protocol.ts';
import { botGame } from '../../games/bot.ts';
import { rulesOf } from '../../games/challenge.ts';
import { addBot, roundForBot } from '../../rooms/daily.ts';
import { perspectiveOf, sightOf } from '../../rooms/perspective.ts';
import type { Entry, Round } from '../../rooms/room.ts';
import { entriesOf, gameOf, requireRound } from '../../rooms/rounds.ts';
import type { Session } from '../session.ts';

function answerOf({ challenge }: Round): string {
  const solution = rulesOf(challenge).solution(challenge);
  return (
    solution?.answer ?? refuse('bad_request', { field: 'round', reason: 'not a Wordle round' })
  );
}

export async function analyse(
  session: Session,
  payload: Payload<'round:analysis'>,
): Promise<Success<'round:analysis'>> {
  const { room, member } = session.requireVisit();
  await session.services.limits.spend('large requests', session.socket.id);
  const state = await room.refresh();
  const round = requireRound(state, payload.round);
  if (sightOf(perspectiveOf(state, member), round.id) !== 'revealed') refuse('not_finished');
  const answer = answerOf(round);
  const work = entriesOf(state, round.id).map((entry) => analyseEntry(session, answer, entry));
  return { analysis: Object.fromEntries(await Promise.all(work)) };
}

async function analyseEntry(
  { services }: Session,
  answer: string,
  { playerId, game }: Entry,
): Promise<[string, GuessAnalysis[]]> {
  return [playerId, await services.analyst.analyse(answer, game.guesses, { hard: game.hard })];
}

export async function addBotRival(session: Session, payload: Payload<'round:bot'>): Promise<Empty> {
  const { room } = session.requireSeat('not_playing');
  const { analyst, random, limits } = session.services;
  await limits.spend('large requests', session.socket.id);
  const state = await room.refresh();
  const round = roundForBot(state, payload.round, session.playerId);
  const hard = gameOf(state, round.id, session.playerId)?.hard ?? false;
  const bot = botGame(round.challenge, await analyst.solve(answerOf(round), { hard }), random);
  await room.update((current) => addBot(current, round.id, bot));
  return {};
}
