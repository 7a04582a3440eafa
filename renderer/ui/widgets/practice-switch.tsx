import type { JSX } from 'preact';
import { useApp } from '../app-context';
import { Button } from './button';
import { Icon } from './icon';

interface Props {
  isOn: boolean;
  onChange(isOn: boolean): void;
}

/** A tick box, as it stands in a row of buttons that left and right have to move along. */
export function PracticeSwitch({ isOn, onChange }: Props): JSX.Element {
  const { t } = useApp();
  return (
    <Button isChosen={isOn} onPick={() => onChange(!isOn)}>
      <span class="tick-box">{isOn && <Icon name="tick" />}</span> {t('mode.practice')}
    </Button>
  );
}
