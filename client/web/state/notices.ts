import { signal } from '@preact/signals';
import { errorMessage, type WireError } from '../../../shared/errors.ts';
import { language } from './preferences.ts';

const TOAST_MS = 3_500;
const ANNOUNCEMENTS_KEPT = 3;

interface Notice {
  id: number;
  text: string;
}

export type Problem = Omit<WireError, 'message'>;

export const toast = signal<Notice | undefined>(undefined);
export const announcements = signal<Notice[]>([]);

let notices = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

export function showToast(text: string): void {
  toast.value = { id: ++notices, text };
  clearTimeout(timer);
  timer = setTimeout(hideToast, TOAST_MS);
}

export function hideToast(): void {
  toast.value = undefined;
}

export function explain(problem: Problem): string {
  return errorMessage(problem, language.value);
}

/** Says something to screen readers alone. */
export function announce(text: string): void {
  const all = [...announcements.peek(), { id: ++notices, text }];
  announcements.value = all.slice(-ANNOUNCEMENTS_KEPT);
}
