import { signal, type Signal } from '@preact/signals';

// Some browsers throw at any touch of localStorage. The page then only forgets on a reload.

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}

function write(key: string, value: unknown): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The signal still holds it.
  }
}

/** A signal that is saved on this device once it is changed. */
export function remembered<Value>(name: string, fallback: Value): Signal<Value> {
  const key = `wordrace.${name}`;
  let saved = (read(key) as Value | null) ?? fallback;
  const value = signal(saved);
  value.subscribe((current) => {
    if (current !== saved) write(key, current);
    saved = current;
  });
  return value;
}
