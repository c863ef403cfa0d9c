import type { Payload, Success } from '../../../shared/protocol.ts';
import { dateOfPuzzle } from '../../../shared/puzzle-dates.ts';
import { puzzlesForStandings, standingsOf } from '../../rooms/standings.ts';
import type { Session } from '../session.ts';

export async function standings(
  session: Session,
  payload: Payload<'room:standings'>,
): Promise<Success<'room:standings'>> {
  const { limits, archive } = session.services;
  await limits.spend('large requests', session.socket.id);
  const room = await session.requireVisit().room.refresh();
  const month = payload.month ?? dateOfPuzzle(room.info.today.puzzle).slice(0, 'YYYY-MM'.length);
  const archived = await archive.days(room.info.code, puzzlesForStandings(room, month));
  return { standings: standingsOf(room, archived, month) };
}
