import type { JSX } from 'preact';
import { useApp } from '../app-context';
import { Icon } from './icon';

/** For the mouse only: keys and pads have a Pause of their own, so it never takes the focus. */
export function PauseButton({ onPause }: { onPause(): void }): JSX.Element {
  const { t } = useApp();
  return (
    <span class="pause-button" title={t('control.pause')} onClick={onPause}>
      <Icon name="pause" />
    </span>
  );
}
