import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Day } from '../../../shared/history-views.ts';
import { dateOfPuzzle, puzzlesOfMonth, weekdayOfPuzzle } from '../../../shared/puzzle-dates.ts';
import type { RoomView } from '../../../shared/room-views.ts';
import { scoreOf } from '../../emoji-grid.ts';
import { formatDuration, formatPuzzleDate } from '../messages/format.ts';
import { t } from '../messages/messages.ts';
import { isHost, type RoomProps } from '../room/props.ts';
import { startGame } from '../room/starting.ts';
import { useQuery } from '../state/use-query.ts';
import { Button, IconButton } from '../ui/buttons.tsx';
import { Pending } from '../ui/notices.tsx';
import { Avatar, nameOf, PlayerName } from '../ui/player-name.tsx';

/** The puzzles of the first week that began on a Monday. */
const A_WEEK = [2, 3, 4, 5, 6, 7, 8];

interface DayProps extends RoomProps {
  puzzle: number;
  day?: Day;
}

function describeDay(room: RoomView, puzzle: number, day?: Day): string {
  const winners = day?.winners.map((id) => nameOf(room, id)).join(', ');
  const date = formatPuzzleDate(puzzle, { dateStyle: 'long' });
  return [date, winners && t().wonBy(winners)].filter(Boolean).join(' · ');
}

function DayCell({
  room,
  puzzle,
  day,
  chosen,
  onPick,
}: DayProps & { chosen: boolean; onPick(): void }): JSX.Element {
  const winner = room.players.find(({ id }) => id === day?.winners[0]);
  return (
    <button
      type="button"
      style={{ gridColumn: weekdayOfPuzzle(puzzle) + 1 }}
      aria-label={describeDay(room, puzzle, day)}
      aria-pressed={chosen}
      disabled={puzzle > room.today.puzzle || puzzle < 0}
      onClick={onPick}
    >
      {Number(dateOfPuzzle(puzzle).slice(-2))}
      {winner && <Avatar player={winner} />}
    </button>
  );
}

function DayResults({ room, puzzle, day }: DayProps): JSX.Element {
  const play = (): Promise<void> => startGame({ mode: 'daily', date: dateOfPuzzle(puzzle) });
  return (
    <>
      <h3>{describeDay(room, puzzle, day)}</h3>
      {!day && <p class="hint">{t().noResults}</p>}
      <ol class="scoreboard">
        {day?.results.map(({ playerId: id, solved, guesses, ms }) => (
          <li key={id}>
            <PlayerName player={{ id, name: nameOf(room, id) }} />
            {solved && <small>{formatDuration(ms)}</small>}
            {solved && <b>{scoreOf({ status: 'won', turn: guesses })}</b>}
            {!solved && <b>{scoreOf({ status: 'lost', turn: guesses })}</b>}
          </li>
        ))}
      </ol>
      {isHost(room) && puzzle < room.today.puzzle && (
        <Button onPress={play}>{t().playThisDay}</Button>
      )}
    </>
  );
}

interface MonthProps {
  today: number;
  puzzles: number[];
  choose(puzzle: number): void;
}

function MonthPicker({ today, puzzles, choose }: MonthProps): JSX.Element {
  const [before, after] = [Math.min(...puzzles) - 1, Math.max(...puzzles) + 1];
  return (
    <div class="month">
      <IconButton
        icon="left"
        label={t().previousMonth}
        disabled={before < 0}
        onPress={() => choose(before)}
      />
      <h3>{formatPuzzleDate(before + 1, { year: 'numeric', month: 'long' })}</h3>
      <IconButton
        icon="right"
        label={t().nextMonth}
        disabled={after > today}
        onPress={() => choose(after)}
      />
    </div>
  );
}

export function Calendar({ room }: RoomProps): JSX.Element {
  const [chosen, choose] = useState(room.today.puzzle);
  const month = dateOfPuzzle(chosen).slice(0, 'YYYY-MM'.length);
  const puzzles = puzzlesOfMonth(month);
  const { result, problem } = useQuery('room:standings', { month });
  const propsOf = (puzzle: number): DayProps => ({
    room,
    puzzle,
    day: result?.standings.days.find((day) => day.puzzle === puzzle),
  });
  return (
    <>
      <MonthPicker today={room.today.puzzle} puzzles={puzzles} choose={choose} />
      <div class="calendar">
        {A_WEEK.map((puzzle) => (
          <small key={`heading ${puzzle}`}>{formatPuzzleDate(puzzle, { weekday: 'narrow' })}</small>
        ))}
        {puzzles.map((puzzle) => (
          <DayCell
            key={puzzle}
            {...propsOf(puzzle)}
            chosen={puzzle === chosen}
            onPick={() => choose(puzzle)}
          />
        ))}
      </div>
      {result && <DayResults {...propsOf(chosen)} />}
      {!result && <Pending problem={problem} />}
    </>
  );
}
