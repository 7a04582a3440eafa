import type { ComponentChildren, JSX } from 'preact';
import type { EffectName } from '../../audio/effects';
import type { Control } from '../../input/controls';
import { useApp } from '../app-context';

interface Props {
  onPick(): void;
  /** Has the focus when the screen opens. */
  isFirst?: boolean;
  /** Can be focused and read, but not picked. */
  isLocked?: boolean;
  /** For one of a set that is chosen, such as a tool. */
  isChosen?: boolean;
  /** Picks it from anywhere on its screen. */
  shortcut?: Control;
  label?: string;
  class?: string;
  sound?: EffectName;
  children: ComponentChildren;
}

export function Button(props: Props): JSX.Element {
  const { onPick, isFirst, isLocked, isChosen, label, children } = props;
  const { sound } = useApp();
  return (
    <button
      type="button"
      class={props.class ?? 'item'}
      data-autofocus={isFirst || undefined}
      data-shortcut={props.shortcut}
      aria-disabled={isLocked || undefined}
      aria-pressed={isChosen}
      aria-label={label}
      title={label}
      onClick={() => {
        sound.play(isLocked ? 'menu-refuse' : (props.sound ?? 'menu-confirm'));
        if (!isLocked) onPick();
      }}
    >
      {children}
    </button>
  );
}
