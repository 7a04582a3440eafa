import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Flow } from '../../play/flow';
import { useApp } from '../app-context';
import { Screen } from '../widgets/screen';

export function Countdown({ flow }: { flow: Flow }): JSX.Element {
  const { t, sound } = useApp();
  const count = flow.count.value;
  const stop = (): void => flow.pause();
  useEffect(() => sound.play('countdown'), [count]);
  return (
    <Screen label={t('pause.resume')} class="countdown" onBack={stop} shortcuts={{ pause: stop }}>
      <p key={count} role="timer">
        {count}
      </p>
    </Screen>
  );
}
