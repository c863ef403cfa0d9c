import type { JSX } from 'preact';
import { t } from '../messages/messages.ts';
import { hardMode } from '../state/preferences.ts';
import { Toggle } from './fields.tsx';

export function HardModeToggle({ hint = t().hardModeHint }: { hint?: string }): JSX.Element {
  const onChange = (checked: boolean): boolean => (hardMode.value = checked);
  return <Toggle label={t().hardMode} hint={hint} checked={hardMode.value} onChange={onChange} />;
}
