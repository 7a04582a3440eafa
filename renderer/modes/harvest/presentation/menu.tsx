import type { JSX } from 'preact';
import { useApp } from '../../../ui/app-context';
import type { Play } from '../../../ui/presentation';
import { ResumableMenu } from '../../../ui/saves/resumable-menu';
import { Figure } from '../../../ui/widgets/figure';

const LABELS = {
  begin: 'harvest.new',
  resume: 'harvest.resume',
  other: 'saving.otherNight',
} as const;

export function HarvestMenu({ play }: { play: Play }): JSX.Element {
  const { t } = useApp();
  return (
    <ResumableMenu mode="harvest" play={play} labels={LABELS}>
      <div class="procession">
        {['probe', 'ore-surface', 'water-deep', 'lantern', 'beacon-lit-0'].map((name) => (
          <Figure layers={[{ art: `harvest/${name}` }]} />
        ))}
      </div>
      <p class="aside">{t('harvest.about')}</p>
    </ResumableMenu>
  );
}
