import { signal } from '@preact/signals';
import type { GameView } from '../../../shared/game-views.ts';
import { hideRefusal, showToast } from '../session/notices.ts';
import { connection, currentRoom, myId, status, unlessRefused } from '../session/server.ts';
import { t } from '../session/text/messages.ts';

/** True from a guess's sending until its answer, across any number of reconnections. */
export const sending = signal(false);

let presses = Promise.resolve();
let drops = 0;

export function countDrops(): void {
  status.subscribe((current) => void (current === 'offline' && drops++));
}

function gameInPlay(roundId: string): GameView | undefined {
  const game = currentRoom.value?.rounds.find(({ id }) => id === roundId)?.games[myId.value];
  if (game?.status === 'playing') return game;
}

/**
 * Keys pressed while a guess is on its way are queued, so a fast typist loses none. A drop empties
 * the queue: someone who sees nothing happen types the word again, and would guess it twice.
 */
export function whenMyTurn(roundId: string, act: (game: GameView) => void | Promise<void>): void {
  if (sending.value && status.value !== 'online') return;
  const dropsAtPress = drops;
  presses = presses.then(() => {
    const game = gameInPlay(roundId);
    if (!game || connection.now() < game.startsAt) return;
    if (drops === dropsAtPress) return act(game);
  });
}

/** Resolves to whether the guess was accepted. A refusal is shown to the player. */
export async function sendGuess(round: string, turn: number, text: string): Promise<boolean> {
  hideRefusal();
  sending.value = true;
  const reply = await connection.guess({ round, turn, text });
  sending.value = false;
  if (reply.ok || reply.error.code !== 'not_playing' || gameInPlay(round))
    return unlessRefused(reply) !== undefined;
  showToast(t().common.guessTooLate);
  return false;
}
