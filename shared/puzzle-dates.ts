export const DAY_MS = 86_400_000;
export const FIRST_DATE = '2021-06-19';

/** The puzzle number of a `YYYY-MM-DD` date; negative before the first puzzle. */
export function puzzleOfDate(date: string): number {
  return (Date.parse(date) - Date.parse(FIRST_DATE)) / DAY_MS;
}

export function dateOfPuzzle(puzzle: number): string {
  return new Date(Date.parse(FIRST_DATE) + puzzle * DAY_MS).toISOString().slice(0, 10);
}

/** Whether a puzzle is still today's somewhere. The last zone is half a day behind UTC. */
export function isTodaySomewhere(puzzle: number, time: number): boolean {
  return time < Date.parse(FIRST_DATE) + (puzzle + 1.5) * DAY_MS;
}

/** 0 for a Monday, 6 for a Sunday. The first puzzle fell on a Saturday. */
export function weekdayOfPuzzle(puzzle: number): number {
  return (((puzzle + 5) % 7) + 7) % 7;
}

/** The puzzle number of each day of a `YYYY-MM` month. */
export function puzzlesOfMonth(month: string): number[] {
  const first = puzzleOfDate(`${month}-01`);
  const longestMonth = Array.from({ length: 31 }, (_, day) => first + day);
  return longestMonth.filter((puzzle) => dateOfPuzzle(puzzle).startsWith(month));
}

/** As `YYYY-MM`. */
export function monthOfPuzzle(puzzle: number): string {
  return dateOfPuzzle(puzzle).slice(0, 'YYYY-MM'.length);
}
