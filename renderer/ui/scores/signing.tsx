import type { JSX } from 'preact';
import type { App } from '../../app/app';
import { NAME_LENGTH } from '../../records/profile';
import { signScore, type ScoreEntry } from '../../records/scores';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { Panel } from '../widgets/panel';
import { askForText } from '../widgets/text-entry';

/** Asks whose a score is, offering the last few names if there are any. */
export function askToSign(app: App, table: string, entry: ScoreEntry, onSigned?: () => void): void {
  const { t, store, screens } = app;
  const sign = (name: string): void => {
    signScore(store, table, entry.id, name);
    onSigned?.();
  };
  const type = (): void => askForText(app, t('results.sign'), entry.name, NAME_LENGTH, sign);
  if (store.profile.peek().names.length === 0) type();
  else screens.open('names', <Names onPick={sign} onOther={type} />);
}

function Names({ onPick, onOther }: { onPick(name: string): void; onOther(): void }): JSX.Element {
  const { t, store, screens } = useApp();
  const leaveFor = (next: () => void) => (): void => {
    screens.close();
    next();
  };
  return (
    <Panel title={t('signing.who')} backLabel={t('menu.cancel')}>
      {store.profile.value.names.map((name) => (
        <Button onPick={leaveFor(() => onPick(name))}>
          <bdi class="one-line">{name}</bdi>
        </Button>
      ))}
      <Button onPick={leaveFor(onOther)}>{t('signing.other')}</Button>
    </Panel>
  );
}
