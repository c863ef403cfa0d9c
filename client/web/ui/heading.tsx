import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Takes the focus when a new screen has left it nowhere, as when a pressed button is gone. */
export function useStrayFocus<Target extends HTMLElement>(): RefObject<Target | null> {
  const element = useRef<Target>(null);
  useLayoutEffect(() => {
    if (document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  }, []);
  return element;
}

/** What a screen is about. A screen reader says it once, as it takes the focus. */
export function Headline({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <h2 class="headline" tabIndex={-1} ref={useStrayFocus<HTMLHeadingElement>()}>
      {children}
    </h2>
  );
}
