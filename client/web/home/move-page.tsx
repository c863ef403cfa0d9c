import type { JSX } from 'preact';
import { t } from '../messages/messages.ts';
import { showToast } from '../state/notices.ts';
import { playerName } from '../state/preferences.ts';
import { navigate } from '../state/route.ts';
import { connection, request } from '../state/server.ts';
import { Button, Link } from '../ui/buttons.tsx';
import { Headline } from '../ui/heading.tsx';
import { TopBar } from '../ui/top-bar.tsx';

/** The code is in the fragment, which no proxy or log ever sees. */
async function claim(): Promise<void> {
  const claimed = await request('player:claim', { code: location.hash.slice(1) });
  if (!claimed) return;
  connection.changeIdentity(claimed.token);
  playerName.value = (await request('player:home', {}))?.home.name ?? '';
  navigate('', 'replaceState');
  showToast(t().moved);
}

/** Asks first: the link works once, and takes the place of whoever played on this device. */
export function MovePage(): JSX.Element {
  return (
    <>
      <TopBar />
      <main class="narrow centred">
        <div class="card stack">
          <Headline>{t().moveDevice}</Headline>
          <p>{t().moveQuestion}</p>
          <Button look="primary" onPress={claim}>
            {t().moveConfirm}
          </Button>
          <Link to="" class="button quiet">
            {t().frontPage}
          </Link>
        </div>
      </main>
    </>
  );
}
