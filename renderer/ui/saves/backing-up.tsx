import type { JSX } from 'preact';
import type { App } from '../../app/app';
import { BACKUP_EXTENSION } from '../../records/backup-file';
import { writeBackup, type BackupReport } from '../../records/backup-writer';
import { today } from '../../records/today';
import { useApp } from '../app-context';
import { tellProblems } from '../tell';
import { Panel } from '../widgets/panel';
import { withProgress } from './progress';

export async function backUp(app: App): Promise<void> {
  const { t, store, screens, platform } = app;
  const name = `Hallowmaze ${today()}${BACKUP_EXTENSION}`;
  const job = { title: 'backup.making', canCancel: true } as const;
  const report = await withProgress(app, job, async (show) => {
    const backup = await writeBackup(store, platform.documents, show);
    // If it has been cancelled already, no dialog is to open.
    show(0);
    return (await platform.saveFile(name, backup.nextPiece)) === 'saved' && backup.report;
  }).catch(() => tellProblems(app, t('backup.failed'), name, [{ key: 'problem.unwritable' }]));
  if (report) screens.open('backed-up', <Outcome {...report} />);
}

function Outcome({ unreadable, unopened }: BackupReport): JSX.Element {
  const { t } = useApp();
  const lacking = (['documents', 'replays'] as const).filter((what) => unreadable[what] > 0);
  return (
    <Panel title={t(lacking.length > 0 ? 'backup.madeInPart' : 'backup.made')} class="wide">
      {lacking.length === 0 && <p>{t('backup.holdsAll')}</p>}
      {lacking.map((what) => (
        <p class="problem">{t(`backup.lacks.${what}`, { count: unreadable[what] })}</p>
      ))}
      {unopened > 0 && <p class="aside">{t('backup.unopened', { count: unopened })}</p>}
    </Panel>
  );
}
