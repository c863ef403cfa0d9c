import type { StartRequest } from '../../../shared/protocol.ts';
import type { RoomView, RoundView } from '../../../shared/room-views.ts';
import { dailyRound } from '../../rounds.ts';
import { closeDialog } from '../state/dialog.ts';
import { request } from '../state/server.ts';

/** The players who are here and have not begun today's word. */
export function countWaiting(room: RoomView): number {
  const games = dailyRound(room)?.games ?? {};
  return room.players.filter(({ id, online }) => online && !games[id]).length;
}

export async function startGame(options: StartRequest): Promise<void> {
  if (await request('round:start', options)) closeDialog();
}

/** The same again; but friends who have joined a player on their own now get to race. */
export function startAgain(room: RoomView, { options }: RoundView): Promise<void> {
  const hasCompany = room.players.filter(({ online }) => online).length > 1;
  if (options.alone && hasCompany) return startGame({ mode: options.mode });
  return startGame(options);
}
