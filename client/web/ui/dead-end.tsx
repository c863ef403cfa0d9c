import type { JSX } from 'preact';
import { explain, type Problem } from '../session/notices.ts';
import { t } from '../session/text/messages.ts';
import { Link } from './buttons.tsx';
import { Headline } from './heading.tsx';
import { TopBar } from './top-bar.tsx';

export function DeadEnd({ problem }: { problem: Problem }): JSX.Element {
  const mayBeMistaken = problem.code === 'room_not_found' && problem.detail?.reason !== 'closed';
  return (
    <>
      <TopBar />
      <main class="narrow centred">
        <div class="card stack">
          <Headline>{t().common.noEntry}</Headline>
          <p>{explain(problem)}</p>
          {mayBeMistaken && <p>{t().common.checkLink}</p>}
          <Link to="" class="button primary">
            {t().common.newRoom}
          </Link>
        </div>
      </main>
    </>
  );
}
