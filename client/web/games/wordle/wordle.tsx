import type { JSX } from 'preact';
import type { WordleView } from '../../../../shared/game-views.ts';
import { emojiRows, scoreOf, type Squares, SQUARES } from '../../../emoji-grid.ts';
import { shapes } from '../../session/preferences.ts';
import { t } from '../../session/text/messages.ts';
import { Art } from '../../ui/art/art.tsx';
import { MiniGrid } from '../../ui/tiles/tiles.tsx';
import type { BoardProps, PageGame } from '../game.ts';
import { replay } from './replay.ts';
import { WordleGame } from './wordle-game.tsx';

export const DIFFICULTY = ['hard', 'strict'] as const;
export const WORDS = ['list', 'length', 'language', 'anyGuess', 'hostPlays'] as const;
export const BOTS = ['bots', 'botStrength'] as const;

const SHAPES: Squares = { green: '🟢', yellow: '🔶', gray: '⬜' };

type Props = BoardProps<WordleView>;

function Small({ round, game, trim }: Props & { trim?: boolean }): JSX.Element {
  if (!trim) return <MiniGrid round={round} rows={game.rows} />;
  const reached = Math.max(1, game.rows.length + Number(game.status === 'playing'));
  return <MiniGrid round={round} rows={game.rows} height={reached} />;
}

/** Letters stay off a big screen: a room can read an answer from them, or something worse. */
function Scene({ round, game, brief }: Props & { brief?: boolean }): JSX.Element {
  const colours = game.rows.map(({ tiles, ms }) => ({ tiles, ms }));
  if (!brief) return <MiniGrid round={round} rows={colours} />;
  return <MiniGrid round={round} rows={colours.slice(-1)} height={1} first={colours.length} />;
}

function squares(): Squares {
  if (shapes.value) return SHAPES;
  return SQUARES;
}

export const random: PageGame<WordleView> = {
  offer: {
    options: ['rounds', 'seconds', ...DIFFICULTY, 'rankBy', ...BOTS, 'pause', 'hurry', ...WORDS],
    time: { label: () => t().hosting.timePerWord, minutes: [1, 2, 3, 5, 10], usualSeconds: 180 },
  },
  Picture: () => <Art name="flag" />,
  Board: WordleGame,
  Small,
  Scene,
  score: scoreOf,
  verdict(game, round) {
    if (game.status !== 'won') return t().results.notSolved;
    return t().results.solvedIn({ score: scoreOf(game, round) });
  },
  share: (game, round) => ({
    score: [scoreOf(game, round), game.hard && '*'].filter(Boolean).join(' '),
    lines: emojiRows(game, squares()),
  }),
  replay,
  rowsToAnalyse: (game) => game.rows,
  record: ({ words }) => t().results.wordRecord({ solved: words.solved, streak: words.streak }),
  costOfGivingUp({ match, challenge }) {
    if (match || challenge) return t().room.giveUpLiveText;
    return t().room.giveUpDayText;
  },
};

const ONE_WORD = ['seconds', 'rankBy', ...DIFFICULTY, 'hurry', 'language'] as const;

export const custom: PageGame<WordleView> = {
  ...random,
  offer: { ...random.offer, options: ONE_WORD, needs: 'word' },
  Picture: () => <Art name="secret" />,
};

export const daily: PageGame<WordleView> = {
  ...random,
  offer: { ...random.offer, options: [...ONE_WORD, 'hostPlays'], needs: 'date' },
  Picture: () => <Art name="calendar" />,
};
