import type { ComponentChildren, JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { directionOf, type Press } from '../../input/controls';
import { DX, isHorizontal } from '../../maze/direction';
import { EntryContext, useApp, useIsOnTop } from '../app-context';
import { FOCUSABLE, focusablesIn, nextInDirection, reachableFrom } from './focus';
import { useGivingWay } from './give-way';
import { adjust } from './stepper';

export interface ScreenProps {
  label: string;
  class: string;
  /** Closes the screen unless given. `null` where there is nothing to go back to. */
  onBack?: (() => void) | null;
  /** Sees each press first, and returns true to keep it. */
  onPress?: (press: Press) => boolean;
  /** What other controls do here. */
  shortcuts?: Partial<Record<Press['control'], () => void>>;
  children: ComponentChildren;
}

/** Makes whatever is inside it usable by pad, keyboard or mouse alone. */
export function Screen({
  label,
  class: className,
  onBack,
  onPress,
  shortcuts,
  children,
}: ScreenProps): JSX.Element {
  const { screens, sound } = useApp();
  const isOnTop = useIsOnTop();
  const element = useRef<HTMLElement>(null);
  const lastFocused = useRef<HTMLElement | null>(null);

  function focused(): HTMLElement | undefined {
    const items = focusablesIn(element.current!);
    return (
      items.find((item) => item === document.activeElement) ??
      reachableFrom(element.current!).find((item) => item === lastFocused.current) ??
      items.find((item) => 'autofocus' in item.dataset) ??
      items[0]
    );
  }

  useLayoutEffect(() => {
    if (isOnTop) (focused() ?? element.current!).focus();
  });

  useGivingWay(element);

  useContext(EntryContext).onPress = (press) => {
    if (onPress?.(press)) return;
    const shortcut = shortcuts?.[press.control];
    if (shortcut) return shortcut();
    const button = element.current!.querySelector<HTMLElement>(`[data-shortcut=${press.control}]`);
    if (button) {
      // It takes the focus only if what has that is about to go, as with a page that is turned.
      lastFocused.current = button;
      return button.click();
    }
    const current = focused();
    const dir = directionOf(press.control);
    if (press.control === 'back' && onBack !== null) {
      sound.play('menu-back');
      return onBack ? onBack() : screens.close();
    }
    if (!current) return;
    current.focus();
    if (press.control === 'confirm') {
      current.click();
    } else if (dir !== null && !(isHorizontal(dir) && adjust(current, DX[dir]))) {
      const next = nextInDirection(current, dir, reachableFrom(element.current!));
      if (!next) return;
      (lastFocused.current = next).focus();
      sound.play('menu-move');
    }
  };

  return (
    <section
      ref={element}
      class={`screen ${className}`}
      aria-label={label}
      tabIndex={-1}
      onFocusIn={({ target }) => (lastFocused.current = target as HTMLElement)}
      onPointerMove={({ target, movementX, movementY }) => {
        const item = (target as Element).closest<HTMLElement>(FOCUSABLE);
        const isTyping = document.activeElement instanceof HTMLInputElement;
        if ((movementX || movementY) && !isTyping) item?.focus({ preventScroll: true });
      }}
    >
      {children}
    </section>
  );
}
