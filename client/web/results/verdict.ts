import { HANGMAN, type GameView } from '../../../shared/game-views.ts';
import { scoreOf } from '../../emoji-grid.ts';
import { isRunning, scoreboardOf, type Scorer } from '../../rounds.ts';
import { t } from '../messages/messages.ts';
import { myGame, type RoundProps } from '../room/props.ts';
import { myId } from '../state/server.ts';
import { isMatch } from './scoreboard.tsx';

function verdictOnGame(game: GameView | undefined): string {
  if (!game) return t().roundOver;
  if (game.kind === 'hangman' && game.status === 'won') return t().runWon;
  if (game.kind === 'hangman' && game.failed >= HANGMAN.failedToLose) return t().runLost;
  if (game.kind === 'hangman') return t().runOver(game.solved);
  if (game.status === 'won') return t().solvedIn(scoreOf(game));
  return t().notSolved;
}

function verdictOnMatch([first, second]: Scorer[]): string {
  if (!first?.points || !second) return t().matchOver;
  if (first.points === second.points) return t().matchTied;
  if (first.player.id === myId.value) return t().youWonMatch;
  return t().wonMatch(first.player.name);
}

/** The headline of the results. At a match's end its winner is the news, and not its last word. */
export function verdictOn({ room, round }: RoundProps): string {
  if (isMatch(round) && !isRunning(round)) return verdictOnMatch(scoreboardOf(room, round));
  return verdictOnGame(myGame(room, round));
}
