import type { JSX } from 'preact';
import type { Statistics } from '../../../shared/history-views.ts';
import { t } from '../messages/messages.ts';
import { timeZone } from '../state/preferences.ts';
import { useQuery } from '../state/use-query.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Pending } from '../ui/notices.tsx';

function Figures({ played, won, streak, bestStreak }: Statistics): JSX.Element {
  const figures = [
    [t().played, played],
    [t().winRate, Math.round((100 * won) / Math.max(1, played))],
    [t().streak, streak],
    [t().bestStreak, bestStreak],
  ];
  return (
    <dl class="figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Chart({ distribution }: Statistics): JSX.Element {
  const most = Math.max(1, ...distribution);
  return (
    <div class="chart">
      {distribution.map((wins, index) => (
        <div key={index} role="img" aria-label={t().winsIn(index + 1, wins)}>
          {index + 1}
          <b style={{ '--share': wins / most }} data-empty={wins === 0}>
            {wins}
          </b>
        </div>
      ))}
    </div>
  );
}

export function StatisticsDialog(): JSX.Element {
  const { result, problem } = useQuery('player:home', { timeZone });
  return (
    <Dialog title={t().statistics}>
      {!result && <Pending problem={problem} />}
      {result && (
        <>
          <Figures {...result.home.statistics} />
          <h3>{t().distribution}</h3>
          <Chart {...result.home.statistics} />
        </>
      )}
    </Dialog>
  );
}
