/** Where the points came from, each beside what the run to beat took from there. */
import type { JSX } from 'preact';
import type { Drawing } from '../../../art/library';
import { ghostLayers } from '../../../art/cast';
import { SAVED_WISP } from '../../../art/tiles';
import { useApp } from '../../../ui/app-context';
import { Figure } from '../../../ui/widgets/figure';
import { MOON } from '../../moonlight/presentation/moon';
import { PUMPKIN, SWEET } from '../../presentation/lessons';
import type { sourcesOf } from '../takings';
import './sources.css';

type Earned = ReturnType<typeof sourcesOf>;

const FIGURES: Record<keyof Earned, readonly Drawing[]> = {
  quarters: MOON,
  rings: [{ art: 'rings/ring' }],
  chains: PUMPKIN,
  saves: SAVED_WISP,
  bites: ghostLayers('grim', 'bold', 0),
  sweets: SWEET,
};
const SOURCES = Object.keys(FIGURES) as (keyof Earned)[];

export function Sources({ own, other }: { own: Earned; other?: Earned }): JSX.Element {
  const { t } = useApp();
  const most = Math.max(1, ...Object.values(own), ...Object.values(other ?? {}));
  return (
    <ul class="sources" aria-label={t('source.title')}>
      {SOURCES.map((source) => {
        const gap = own[source] - (other?.[source] ?? 0);
        const side = gap > 0 ? 'ahead' : gap < 0 ? 'behind' : 'level';
        return (
          <li style={{ '--own': own[source] / most, '--other': (other?.[source] ?? 0) / most }}>
            <Figure layers={FIGURES[source]} />
            <span>{t(`source.${source}`)}</span>
            <span class={`bar ${other ? 'paced' : ''}`} />
            <b>{t('number', { value: own[source] })}</b>
            {other && (
              <span class={`gap ${side}`}>{t(`lead.${side}`, { points: Math.abs(gap) })}</span>
            )}
          </li>
        );
      })}
    </ul>
  );
}
