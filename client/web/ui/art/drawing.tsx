import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { connection } from '../../session/server.ts';
import sprite from './sprite.svg';

// The drawings are one file that the browser fetches and keeps, so they cost the script nothing.

const RETRY_MS = 2_000;
const MOST_RETRIES = 5;

const address = signal(sprite);
let retries = 0;
let isRetrying = false;

/** A browser does not ask twice for an address that failed, so each try has one of its own. */
async function fetchAgain(): Promise<void> {
  if (isRetrying || retries === MOST_RETRIES) return;
  isRetrying = true;
  await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  await connection.until(({ status }) => status === 'online');
  address.value = `${sprite}?${++retries}`;
  isRetrying = false;
}

export function Drawing({ name }: { name: string }): JSX.Element {
  return <use href={`${address.value}#${name}`} onError={fetchAgain} />;
}
