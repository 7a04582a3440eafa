import type { JSX } from 'preact';
import { urlOf, type Drawing } from '../../../art/library';
import { BELLS } from '../../../mechanics/bells/bells';
import { TWIST_FIGURES } from '../../../mechanics/bells/presentation/twists';
import { MIDNIGHT } from '../../../mechanics/midnight/midnight';
import { seconds, type Ticks } from '../../../rules/units';
import type { World } from '../../../rules/world';
import { useApp } from '../../../ui/app-context';
import { GRADES, type Marks } from '../grades';
import { drawingOf } from './grade';
import type { Pacer } from './pacer';

const [WIDTH, HEIGHT] = [600, 290];
const MARGIN = 10;
const ICON = 34;
const HEADROOM = 1.2;
/** The medals' labels go up like stairs, so that they stay apart when their lines are close. */
const LABEL_STEP = 128;

interface Props {
  game: World;
  marks: Marks;
  pacer: Pacer | null;
}

/** The score over the hour, against the medals and the run to beat. */
export function Plot({ game, marks, pacer }: Props): JSX.Element {
  const [{ tuning: hour, state }, bells] = [MIDNIGHT.of(game), BELLS.of(game).tuning];
  const [{ splits }, { score }] = [state, game];
  const { t } = useApp();
  const top = HEADROOM * Math.max(score, marks.gold, pacer?.score ?? 0);
  const xOf = (at: Ticks): number => (WIDTH * at) / hour.hourTicks;
  // Scores snowball: on an even scale the frenzy would flatten all that came before it.
  const yOf = (points: number): number => HEIGHT * (1 - Math.sqrt(points / top));
  const pathOf = (scores: readonly number[]): string =>
    `M${[0, ...scores].map((points, at) => `${xOf(seconds(at))} ${yOf(points).toFixed(1)}`).join('L')}`;
  const frenzy = xOf(hour.frenzyTicks);

  return (
    <figure class="hour-plot">
      <svg
        viewBox={`${-MARGIN} 0 ${WIDTH + 2 * MARGIN} ${HEIGHT + ICON + MARGIN}`}
        role="img"
        aria-label={t('hourPlot.about')}
      >
        <rect class="field" width={WIDTH} height={HEIGHT} />
        <rect class="frenzy" x={WIDTH - frenzy} width={frenzy} height={HEIGHT} />
        <text x={WIDTH} y={HEIGHT + 26} text-anchor="end">
          {t('hourPlot.frenzy')}
        </text>
        {bells.twists.map((twist, rung) => {
          const x = xOf((rung + 1) * bells.everyTicks);
          return (
            <g>
              <title>{t(`twist.${twist}`)}</title>
              <path class="bell" d={`M${x} 0V${HEIGHT + 4}`} />
              <Picture layers={TWIST_FIGURES[twist]} x={x} y={HEIGHT + 6 + ICON / 2} />
            </g>
          );
        })}
        <path class="under" d={`${pathOf(splits)}V${HEIGHT}z`} />
        {GRADES.map((grade, step) => (
          <g class={grade}>
            <path class="mark" d={`M0 ${yOf(marks[grade])}H${WIDTH}`} />
            <Picture layers={[drawingOf(grade)]} x={24 + step * LABEL_STEP} y={yOf(marks[grade])} />
            <text x={44 + step * LABEL_STEP} y={yOf(marks[grade]) - 5}>
              {t('number', { value: marks[grade] })}
            </text>
          </g>
        ))}
        {pacer && <path class="pacer" d={pathOf(pacer.splits)} />}
        <path class="own" d={pathOf(splits)} pathLength={1} />
        <circle cx={xOf(seconds(splits.length))} cy={yOf(score)} r={7} />
      </svg>
      <figcaption>
        <span class="own">{t('hourPlot.own')}</span>
        {pacer && <span class="pacer">{t(`hourPlot.${pacer.who}`, { score: pacer.score })}</span>}
      </figcaption>
    </figure>
  );
}

/** Centred on the point. */
function Picture({
  layers,
  x,
  y,
}: {
  layers: readonly Drawing[];
  x: number;
  y: number;
}): JSX.Element {
  return (
    <>
      {layers.map((it) => (
        <image href={urlOf(it)} x={x - ICON / 2} y={y - ICON / 2} width={ICON} height={ICON} />
      ))}
    </>
  );
}
