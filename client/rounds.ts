import { compareGames, type GameView } from '../shared/game-views.ts';
import type { PlayerView, RoomView, RoundView } from '../shared/room-views.ts';

// Questions about a room's view that both clients ask.

export interface Racer<Game extends GameView = GameView> {
  player: PlayerView;
  game: Game;
  /** Counted from 1. Equal results share a place. */
  place: number;
}

export function liveRound(room: RoomView): RoundView | undefined {
  return room.rounds.find((round) => round.match);
}

export function dailyRound(room: RoomView, puzzle = room.today.puzzle): RoundView | undefined {
  return room.rounds.find((round) => !round.match && round.puzzle === puzzle);
}

/** Whether a live round is being played, or is in the pause before its match's next word. */
export function isRunning(round: RoundView): boolean {
  return round.phase !== 'finished' || round.match?.nextAt !== undefined;
}

/** The round's players, best first. */
export function racersOf(room: RoomView, round: RoundView): Racer[] {
  const racers = room.players.flatMap((player) => {
    const game = round.games[player.id];
    if (!game) return [];
    return { player, game };
  });
  const placeOf = (game: GameView): number =>
    1 + racers.filter((other) => compareGames(other.game, game) < 0).length;
  return racers
    .map((racer) => ({ ...racer, place: placeOf(racer.game) }))
    .sort((a, b) => a.place - b.place);
}

/** Whoever reached the answer earliest in the day, however long their own clock had run. */
export function firstSolver(racers: Racer[]): Racer | undefined {
  const solvedAt = ({ game }: Racer): number => game.startsAt + (game.ms ?? 0);
  return racers
    .filter(({ game }) => game.status === 'won')
    .sort((a, b) => solvedAt(a) - solvedAt(b))[0];
}

export interface Scorer {
  player: PlayerView;
  points: number;
  place: number;
}

/** A match's running totals, best first. */
export function scoreboardOf(room: RoomView, round: RoundView): Scorer[] {
  const points = round.match?.points ?? {};
  const scorers = room.players
    .filter(({ id }) => id in points || id in round.games)
    .map((player) => ({ player, points: points[player.id] ?? 0 }));
  const placeOf = (total: number): number =>
    1 + scorers.filter((each) => each.points > total).length;
  return scorers
    .map((scorer) => ({ ...scorer, place: placeOf(scorer.points) }))
    .sort((a, b) => a.place - b.place);
}

/** Whether the host must wait for, or end, a live round before starting another. */
export function isRoomBusy(room: RoomView): boolean {
  const live = liveRound(room);
  return live !== undefined && isRunning(live) && !live.options.alone;
}

export function isHard(game: GameView | undefined): boolean {
  return game?.kind === 'wordle' && game.hard;
}
