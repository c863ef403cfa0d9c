import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { navigate } from '../session/route.ts';
import { Icon, type IconName } from './icon.tsx';
import { renewShield } from './shield.tsx';

interface ButtonProps {
  look?: 'primary' | 'plain' | 'quiet' | 'danger' | 'big';
  disabled?: boolean;
  /** If it returns a promise, the button ignores presses until that settles. */
  onPress(): unknown;
  children: ComponentChildren;
}

export function useBusy(action: () => unknown): [busy: boolean, run: () => void] {
  const [busy, setBusy] = useState(false);
  const run = (): void => {
    if (busy) return;
    setBusy(true);
    void Promise.resolve(action())
      .finally(() => setBusy(false))
      .finally(renewShield);
  };
  return [busy, run];
}

export function Button({ look = 'plain', disabled, onPress, children }: ButtonProps): JSX.Element {
  const [busy, run] = useBusy(onPress);
  return (
    <button
      type="button"
      class={`button ${look}`}
      disabled={disabled}
      aria-busy={busy}
      onClick={run}
    >
      {children}
    </button>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  disabled?: boolean;
  onPress(): void;
}

export function IconButton({ icon, label, disabled, onPress }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={onPress}
    >
      <Icon name={icon} />
    </button>
  );
}

interface LinkProps {
  to: string;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

export function Link({ to, label, children, ...rest }: LinkProps): JSX.Element {
  const follow = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(to);
  };
  return (
    <a href={`./${to}`} class={rest.class} aria-label={label} onClick={follow}>
      {children}
    </a>
  );
}
