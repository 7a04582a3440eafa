import type { JSX } from 'preact';
import type { App } from '../../app/app';
import type { FileInPieces } from '../../platform/pieces';
import { readBackup, type Backup } from '../../records/backup-reader';
import { restore, type Restored } from '../../records/restore';
import { useApp } from '../app-context';
import { confirm } from '../widgets/confirm';
import { Panel } from '../widgets/panel';
import { withProgress } from './progress';
import { SavingStatus } from './saves';

const COUNTED = ['scores', 'mazes', 'packs', 'nights', 'replays'] as const;

/** Throws a `FileError`. It asks first, since a file may be dropped by mistake. */
export async function openBackupFile(app: App, file: FileInPieces): Promise<void> {
  const { t } = app;
  const backup = await withProgress(app, { title: 'backup.reading', canCancel: true }, (show) =>
    readBackup(file, show),
  );
  if (!backup) return;
  const { ending } = backup;
  confirm(app, {
    title: t(ending === 'whole' ? 'backup.ask' : 'backup.askPart'),
    detail: t(ending === 'whole' ? 'backup.restore.about' : `backup.ask.${ending}`),
    yes: t('backup.restore'),
    onYes: () => void add(app, backup),
  });
}

async function add(app: App, backup: Backup): Promise<void> {
  const restored = await withProgress(
    app,
    { title: 'backup.restoring', canCancel: false },
    (show) => restore(app.store, backup, show),
  );
  if (restored) app.screens.open('restored', <Outcome {...restored} backup={backup} />);
}

function Outcome({
  copies,
  keptChoices,
  refused,
  stoppedBy,
  backup: { ending, lacks },
  ...added
}: Restored & { backup: Backup }): JSX.Element {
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
      {lacks > 0 && <p class="problem">{t('backup.lacked', { count: lacks })}</p>}
      {ending !== 'whole' && <p class="problem">{t('backup.notWhole')}</p>}
      {stoppedBy && <p class="problem">{t(`backup.stoppedBy.${stoppedBy}`)}</p>}
      <SavingStatus />
    </Panel>
  );
}
