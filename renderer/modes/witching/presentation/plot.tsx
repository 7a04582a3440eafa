import type { JSX } from 'preact';
import { urlOf, type Drawing } from '../../../art/library';
import type { Point } from '../../../maze/maze';
import { BELLS } from '../../../mechanics/bells/bells';
import { TWIST_FIGURES } from '../../../mechanics/bells/presentation/twists';
import { MIDNIGHT } from '../../../mechanics/midnight/midnight';
import { TAKINGS } from '../../../mechanics/takings/takings';
import { seconds, type Ticks } from '../../../rules/units';
import type { World } from '../../../rules/world';
import { useApp } from '../../../ui/app-context';
import { clockTime } from '../../../ui/hud/clock-time';
import { GRADES, type Marks } from '../grades';
import { drawingOf } from './grade';
import type { Pacer } from './pacer';
import type { Setback } from './setback';

const [WIDTH, HEIGHT] = [680, 200];
const MARGIN = 10;
const ICON = 28;
const HEADROOM = 1.15;
/** The medals' labels go up like stairs, so that they stay apart when their lines are close. */
const LABEL_STEP = 120;
/** Round the origin. Broken chains are many, so theirs is slight and stands along the foot. */
const MISHAP_SIGNS = { caught: 'M-6-6 6 6M6-6-6 6', robbed: 'M0-5V5' };

interface Props {
  game: World;
  marks: Marks;
  pacer: Pacer | null;
  setback: Setback | null;
}

/** The score over the hour, against the medals and the run to beat, with what went wrong. */
export function Plot({ game, marks, pacer, setback }: Props): JSX.Element {
  const [{ tuning: hour, state }, bells] = [MIDNIGHT.of(game), BELLS.of(game).tuning];
  const [{ splits }, { score }] = [state, game];
  const { mishaps } = TAKINGS.of(game).state;
  const { t } = useApp();
  const top = HEADROOM * Math.max(score, marks.gold, pacer?.score ?? 0);
  const xOf = (at: Ticks): number => (WIDTH * at) / hour.hourTicks;
  const yOf = (points: number): number => HEIGHT * (1 - points / top);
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
        <text x={WIDTH} y={HEIGHT + 25} text-anchor="end">
          {t('hourPlot.frenzy')}
        </text>
        {setback && (
          <rect
            class="setback"
            x={xOf(seconds(setback.from))}
            y={1}
            width={xOf(seconds(setback.to - setback.from))}
            height={HEIGHT - 2}
          />
        )}
        {bells.twists.map((twist, rung) => {
          const x = xOf((rung + 1) * bells.everyTicks);
          return (
            <g>
              <title>{t(`twist.${twist}`)}</title>
              <path class="bell" d={`M${x} 0V${HEIGHT + 4}`} />
              <Picture layers={TWIST_FIGURES[twist]} x={x} y={HEIGHT + 6 + ICON / 2} />
              <text x={x - ICON / 2 - 3} y={HEIGHT + 25} text-anchor="end">
                {clockTime(hour.hourTicks - (rung + 1) * bells.everyTicks)}
              </text>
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
        {mishaps.map(({ kind, second }) => (
          <Sign
            kind={kind}
            x={xOf(seconds(second))}
            y={kind === 'caught' ? yOf(splits[second - 1] ?? 0) : HEIGHT - 8}
          />
        ))}
        <circle cx={xOf(seconds(splits.length))} cy={yOf(score)} r={7} />
      </svg>
      <figcaption>
        <span class="own">{t('hourPlot.own')}</span>
        {pacer && <span class="pacer">{t(`hourPlot.${pacer.who}`, { score: pacer.score })}</span>}
        {(['caught', 'robbed'] as const).map((kind) => (
          <span class="mishaps">
            <svg viewBox="-12 -12 24 24" aria-hidden="true">
              <Sign kind={kind} x={0} y={0} />
            </svg>
            {t(`hourPlot.${kind}`, { times: mishaps.filter((it) => it.kind === kind).length })}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

function Sign({ kind, x, y }: Point & { kind: keyof typeof MISHAP_SIGNS }): JSX.Element {
  return (
    <g class={kind} transform={`translate(${x} ${y})`}>
      <path class="edge" d={MISHAP_SIGNS[kind]} />
      <path d={MISHAP_SIGNS[kind]} />
    </g>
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
