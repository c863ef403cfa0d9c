import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ListReport, ReportSummary } from '../../../shared/list-reports.ts';
import { liveRound } from '../../rounds.ts';
import { formatDeadline, formatMoment } from '../session/text/format.ts';
import { t } from '../session/text/messages.ts';
import { useQuery } from '../session/use-query.ts';
import type { RoomProps } from '../session/viewer.ts';
import { Button } from '../ui/buttons.tsx';
import type { Sheet } from '../ui/csv.ts';
import { Dialog } from '../ui/dialog.tsx';
import { downloadCsv } from '../ui/download.ts';
import { Select } from '../ui/fields.tsx';
import { Pending } from '../ui/notices.tsx';
import './report.css';

type Result = number | null;
type Line = ListReport['players'][number];

function countSolved(results: (Result | undefined)[]): number {
  return results.filter(Boolean).length;
}

/** By name, as in a class register. */
function linesOf({ players }: ListReport): Line[] {
  return players
    .map((player) => ({ ...player, name: player.name || t().common.defaultName }))
    .sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

function markOf(result: Result): Result | string {
  if (result === 0) return 'X';
  return result;
}

function sheetOf(report: ListReport): Sheet {
  const rows = linesOf(report).map(({ name, results, typed }) => [
    name,
    countSolved(results),
    ...results.map(markOf),
    ...typed.map((guesses) => guesses.join(' ')),
  ]);
  const typed = report.words.map((word) => t().lists.typedFor({ word }));
  return [[t().common.player, t().common.solvedCount, ...report.words, ...typed], ...rows];
}

function PlayerRow({ name, results, onOpen }: Line & { onOpen(): void }): JSX.Element {
  return (
    <tr>
      <th scope="row" title={name}>
        <button type="button" onClick={onOpen}>
          {name}
        </button>
      </th>
      <td>
        <b>{countSolved(results)}</b>
      </td>
      {results.map((result, index) => (
        <td key={index} data-result={result}>
          {markOf(result) ?? '–'}
        </td>
      ))}
    </tr>
  );
}

function Table({ report, onOpen }: { report: ListReport; onOpen(id: string): void }): JSX.Element {
  const { words, players } = report;
  return (
    <div class="report" role="region" aria-label={t().common.listReport} tabIndex={0}>
      <table>
        <thead>
          <tr>
            <th scope="col">{t().common.player}</th>
            {[t().common.solvedCount, ...words].map((heading, index) => (
              <th key={index} scope="col" translate={index === 0}>
                <span title={heading}>{heading}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody translate={false}>
          {linesOf(report).map((line) => (
            <PlayerRow key={line.id} {...line} onOpen={() => onOpen(line.id)} />
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t().lists.solvedBy}</th>
            <td />
            {words.map((_, index) => (
              <td key={index}>{countSolved(players.map(({ results }) => results[index]))}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  );
}

function Typed({ words, line }: { words: string[]; line: Line }): JSX.Element {
  return (
    <dl class="typed" translate={false}>
      {words.map((word, index) => (
        <div key={index} data-result={line.results[index]}>
          <dt>{word}</dt>
          <dd>{line.typed[index]?.join(', ') || '–'}</dd>
        </div>
      ))}
    </dl>
  );
}

function describe({ name, mode, startedAt, dueAt }: ReportSummary): string {
  const list = name || t().lists.unnamed;
  if (dueAt) return `${list} · ${t().lists.homeworkDue({ date: formatDeadline(dueAt) })}`;
  return [list, t().common.modes[mode], formatMoment(startedAt)].join(' · ');
}

function download(report: ListReport): Promise<void> {
  const date = new Date(report.startedAt ?? 0).toLocaleDateString('sv');
  return downloadCsv(`${report.name || 'wordrace'}-${date}.csv`, sheetOf(report));
}

/** Who solved which word: at first in the game that `report` names, or else in the latest. */
export function ReportDialog({ room, ...first }: RoomProps & { report?: string }): JSX.Element {
  const [[id, pick], [playerId, open]] = [useState(first.report), useState<string>()];
  const live = liveRound(room);
  const { result, problem } = useQuery('room:report', { report: id }, `${live?.id} ${live?.phase}`);
  const { report, reports = [] } = result ?? {};
  // A game in which nobody guessed has none.
  useEffect(() => void (report && !report.id && pick(undefined)), [report]);
  const line = report && linesOf(report).find((each) => each.id === playerId);
  if (report && line) {
    return (
      <Dialog key="player" title={line.name} onBack={() => open(undefined)}>
        <Typed words={report.words} line={line} />
      </Dialog>
    );
  }
  const options = reports.map((each): [string, string] => [each.id, describe(each)]);
  return (
    <Dialog key="all" title={t().common.listReport} wide>
      {!report && <Pending problem={problem} />}
      {options.length > 0 && (
        <Select
          label={t().lists.whichReport}
          options={options}
          value={report?.id ?? ''}
          onChange={pick}
        />
      )}
      {report && !report.id && <p class="hint pending">{t().common.noResults}</p>}
      {report?.id && (
        <>
          <Table report={report} onOpen={open} />
          <p class="hint report-key">{t().lists.reportKey}</p>
          <Button onPress={() => download(report)}>{t().common.downloadCsv}</Button>
        </>
      )}
    </Dialog>
  );
}
