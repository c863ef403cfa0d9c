import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { closeDialog } from './dialog.ts';
import { explain, showRefusal } from './notices.ts';
import { connection } from './server.ts';

/** A page that is younger than this is not reloaded, so that a missing file starts no loop. */
const LEAST_AGE_MS = 5_000;

/** A browser does not ask twice for a script that failed, and after an upgrade its name has changed. */
async function reloadWhenOnline(): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, LEAST_AGE_MS - performance.now()));
  await connection.until(({ status }) => status === 'online');
  location.reload();
}

/** Waits for a part of the page that the first visit leaves out. A failure is shown to the player. */
export function whenLoaded<Module>(loading: Promise<Module>): Promise<Module | undefined> {
  return loading.catch(() => {
    closeDialog();
    showRefusal(explain({ code: 'offline' }));
    return void reloadWhenOnline();
  });
}

/** A component whose code is fetched when it is first drawn. `Meanwhile` stands in for it. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  Meanwhile?: FunctionComponent,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | undefined>(undefined);
  return (props) => {
    const Loaded = loaded.value;
    useLayoutEffect(() => {
      if (!Loaded) void whenLoaded(load()).then((component) => (loaded.value = component));
    }, []);
    if (Loaded) return <Loaded {...props} />;
    return Meanwhile && <Meanwhile />;
  };
}
