import type { GuessAnalysis } from '../../../shared/analysis.ts';
import { refuse } from '../../../shared/errors.ts';
import type { Payload, Success } from '../../../shared/protocol.ts';
import { answerOf } from '../../games/challenge.ts';
import { perspectiveOf, sightOf } from '../../rooms/perspective.ts';
import type { Entry } from '../../rooms/room.ts';
import { entriesOf, requireRound } from '../../rooms/rounds.ts';
import type { Session } from '../session.ts';

export async function analyse(
  session: Session,
  payload: Payload<'round:analysis'>,
): Promise<Success<'round:analysis'>> {
  const { room, member } = session.requireVisit();
  await session.services.limits.spend('large requests', session.socket.id);
  const state = await room.refresh();
  const round = requireRound(state, payload.round);
  if (sightOf(perspectiveOf(state, member), round.id) !== 'revealed') refuse('not_finished');
  const answer = answerOf(round.challenge);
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
