import type { JSX } from 'preact';
import type { CardName } from '../../../mechanics/cards/deck';
import { useApp } from '../../../ui/app-context';
import type { Play } from '../../../ui/presentation';
import { ResumableMenu } from '../../../ui/saves/resumable-menu';
import { CardFigure } from '../../../mechanics/cards/presentation/card-face';

const LABELS = { begin: 'endless.new', resume: 'endless.resume', other: 'endless.other' } as const;
const SHOWN: readonly CardName[] = ['magnet', 'flash', 'fangs', 'werewolf', 'guest'];

export function EndlessMenu({ play }: { play: Play }): JSX.Element {
  const { t } = useApp();
  return (
    <ResumableMenu mode="endless" play={play} labels={LABELS}>
      <div class="fan">
        {SHOWN.map((name) => (
          <CardFigure name={name} />
        ))}
      </div>
      <p class="aside">{t('endless.about')}</p>
    </ResumableMenu>
  );
}
