import type { Empty, Payload } from '../../../shared/protocol.ts';
import { botGame } from '../../games/bot.ts';
import { answerOf } from '../../games/challenge.ts';
import { addBot, roundForBot } from '../../rooms/daily.ts';
import { gameOf } from '../../rooms/rounds.ts';
import type { Session } from '../session.ts';

export async function addBotRival(session: Session, payload: Payload<'round:bot'>): Promise<Empty> {
  const { room } = session.requirePlayer('not_playing');
  const { analyst, random, limits } = session.services;
  await limits.spend('large requests', session.socket.id);
  const state = await room.refresh();
  const round = roundForBot(state, payload.round, session.playerId);
  const hard = gameOf(state, round.id, session.playerId)?.hard ?? false;
  const guesses = await analyst.solve(answerOf(round.challenge), { hard });
  const bot = botGame(round.challenge, guesses, random);
  await room.update((current) => addBot(current, round.id, bot));
  return {};
}
