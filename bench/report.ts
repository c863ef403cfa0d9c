import type { Panel } from './chart.ts';

export interface Finding {
  scenario: string;
  target: string;
  measured: string;
  /** Absent where there is no target. */
  met?: boolean;
}

export interface Result {
  findings: Finding[];
  /** Markdown: the figures behind the findings, and what was counted. */
  details?: string;
  panels?: Panel[];
}

/** Goes to standard error, which leaves standard output as pure Markdown. */
export function progress(message: string): void {
  const clock = new Date(performance.now()).toISOString().slice(11, 19);
  console.error(`[${clock}] ${message}`);
}

export function markdownTable(headings: string[], rows: string[][]): string {
  const widths = headings.map((heading, column) =>
    Math.max(heading.length, ...rows.map((row) => row[column]?.length ?? 0)),
  );
  const line = (cells: string[]): string =>
    `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`;
  return [headings, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n');
}

function verdictOn({ met }: Finding): string {
  if (met === undefined) return '';
  if (met) return 'met';
  return '**missed**';
}

export function reportOf(results: Result[]): string {
  const rows = results
    .flatMap(({ findings }) => findings)
    .map((finding) => [finding.scenario, finding.target, finding.measured, verdictOn(finding)]);
  const summary = markdownTable(['scenario', 'target', 'measured', 'verdict'], rows);
  return [...results.flatMap(({ details }) => details ?? []), summary].join('\n\n');
}
