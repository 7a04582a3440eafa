/** What a card has earned floats up beside its picture. Gains that come close together show as one sum. */
import type { Point } from '../../../maze/maze';
import { seconds, type Ticks } from '../../../rules/units';
import type { World } from '../../../rules/world';
import { keptIn, sizeOfLabel } from '../../../view/edges';
import type { Effects } from '../../../view/effects';
import { easeOut, progress } from '../../../view/frame';

const SUMMED_TICKS = seconds(0.6);
/** In tiles. */
const [TEXT, PICTURE] = [0.75, 1.1];

/** By picture. */
const sums = new WeakMap<Effects, Record<string, { sum: number; tick: Ticks }>>();

export function showGain(
  effects: Effects,
  { tick }: World,
  at: Point,
  art: string,
  gain: number,
  colour: string,
): void {
  const last = sums.get(effects)?.[art];
  const sum = gain + (last && Math.abs(tick - last.tick) < SUMMED_TICKS ? last.sum : 0);
  sums.set(effects, { ...sums.get(effects), [art]: { sum, tick } });
  const text = `+${sum}`;
  const { width } = sizeOfLabel(text, TEXT);
  effects.renew(art, 1.2, ({ pen, textures, comfort, view }, age) => {
    const risen = { x: at.x, y: at.y - (comfort.reducedMotion ? 0 : 0.5 * easeOut(age)) };
    const { x, y } = keptIn(view, risen, { width: width + PICTURE, height: PICTURE });
    const alpha = 1 - progress(age, 0.7, 1);
    pen.draw(textures.drawing({ art }, PICTURE), { x: x - width / 2, y, alpha });
    pen.draw(textures.label(text, colour, TEXT), { x: x + PICTURE / 2, y, alpha });
  });
}
