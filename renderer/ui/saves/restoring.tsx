import type { JSX } from 'preact';
import type { App } from '../../app/app';
import { parseBackup } from '../../records/backup-file';
import { restore, type Restored } from '../../records/restore';
import { useApp } from '../app-context';
import { confirm } from '../widgets/confirm';
import { Panel } from '../widgets/panel';
import { SavingStatus } from './saves';

const COUNTED = ['scores', 'mazes', 'packs', 'nights', 'replays'] as const;

/** Throws a `FileError`. It asks first, since a file may be dropped by mistake. */
export function openBackupFile(app: App, bytes: Uint8Array): void {
  const { t, store, screens } = app;
  const backup = parseBackup(bytes);
  const tell = (restored: Restored): unknown =>
    screens.open('restored', <Outcome {...restored} refused={backup.refused} />);
  confirm(app, {
    title: t('backup.ask'),
    detail: t('backup.restore.about'),
    yes: t('backup.restore'),
    onYes: () => void restore(store, backup).then(tell),
  });
}

function Outcome({
  copies,
  keptChoices,
  refused,
  ...added
}: Restored & { refused: number }): JSX.Element {
  const { t } = useApp();
  return (
    <Panel title={t('backup.added')} class="wide">
      <dl class="restored">
        {COUNTED.filter((what) => what in added).map((what) => (
          <div>
            <dt>{t(`backup.added.${what}`)}</dt>
            <dd>{t('number', { value: added[what]! })}</dd>
          </div>
        ))}
      </dl>
      {keptChoices !== null && (
        <p class="aside">{t(keptChoices ? 'backup.keptChoices' : 'backup.tookChoices')}</p>
      )}
      {copies > 0 && <p class="aside">{t('backup.copies', { count: copies })}</p>}
      {refused > 0 && <p class="problem">{t('backup.refused', { count: refused })}</p>}
      <SavingStatus />
    </Panel>
  );
}
