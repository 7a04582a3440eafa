import type { JSX } from 'preact';
import type { Translate } from '../../../text/translator';
import { LAST_MOON, type MoonHardship } from '../moons';

const RADIUS = 10;
const CRATERS = 'M5-6a2 2 0 1 0 .01 0M-3-5a2.8 2.8 0 1 0 .01 0M2 3a1.6 1.6 0 1 0 .01 0';

/** Decoration. It waxes and reddens from the first moon, a thin crescent, to the last. */
export function MoonFigure({ moon }: { moon: number }): JSX.Element {
  const share = (moon - 1) / (LAST_MOON - 1);
  const bulge = RADIUS * (1.6 * share - 0.6);
  const shadow = `A${Math.abs(bulge)} ${RADIUS} 0 0 ${Number(bulge > 0)} 0-${RADIUS}`;
  return (
    <svg
      class="moon-figure"
      viewBox="-11 -11 22 22"
      style={{ '--share': share }}
      aria-hidden="true"
    >
      <circle r={RADIUS} />
      <path d={`M0-${RADIUS}A${RADIUS} ${RADIUS} 0 0 1 0 ${RADIUS}${shadow}`} />
      <path class="craters" d={CRATERS} />
    </svg>
  );
}

export function describeHardship(t: Translate, { id, amount }: MoonHardship): string {
  return t(`moon.${id}`, { count: amount });
}
