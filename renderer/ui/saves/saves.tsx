import type { JSX } from 'preact';
import type { App } from '../../app/app';
import { BACKUP_EXTENSION } from '../../records/backup-file';
import { deletedMazes, emptyBin } from '../../workshop/library';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { confirm } from '../widgets/confirm';
import { Panel } from '../widgets/panel';
import { backUp } from './backing-up';

const WORDS = {
  saved: 'saving.allSaved',
  saving: 'saving.underWay',
  failed: 'saving.failed',
} as const;

/** Not loaded on first use: it has to work when all else has failed. */
export function openSaves({ screens }: App): void {
  if (screens.top?.name !== 'saves') screens.open('saves', <Saves />);
}

export function SavingStatus(): JSX.Element {
  const { t, store } = useApp();
  const state = store.queue.stateOf();
  return (
    <p role="status" class={state === 'failed' ? 'problem' : undefined}>
      {t(WORDS[state])}
    </p>
  );
}

function Remedies(): JSX.Element {
  const app = useApp();
  const { t, store } = app;
  const count = deletedMazes(store).length;
  const makeRoom = (): void =>
    confirm(app, {
      title: t('bin.ask'),
      detail: t('bin.about', { count }),
      yes: t('bin.empty'),
      onYes: () => emptyBin(store),
    });
  return (
    <>
      <Button onPick={() => store.queue.retry()}>{t('saving.retry')}</Button>
      {count > 0 && <Button onPick={makeRoom}>{t('bin.empty')}</Button>}
    </>
  );
}

function Saves(): JSX.Element {
  const app = useApp();
  const { t, store, platform } = app;
  return (
    <Panel
      title={t('saving.title')}
      class="wide"
      actions={store.queue.hasFailed.value && <Remedies />}
    >
      <SavingStatus />
      <Button onPick={() => void backUp(app)}>{t('backup.make')}</Button>
      <p class="aside">{t('backup.make.about')}</p>
      <Button onPick={() => platform.chooseFile([BACKUP_EXTENSION])}>{t('backup.restore')}</Button>
      <p class="aside">{t('backup.restore.about')}</p>
    </Panel>
  );
}
