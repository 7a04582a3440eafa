/** The streak that a dash leaves, and what a refused one lacked. Both lie under the ghosts and the hero. */
import { WISP_COLOURS } from '../../../art/cast';
import { DX, DY, isHorizontal, type Direction } from '../../../maze/direction';
import type { Point } from '../../../maze/maze';
import { seconds, type Ticks } from '../../../rules/units';
import type { Hero } from '../../../rules/world';
import { WHITE } from '../../../view/effects';
import { inTiles, progress, type Frame } from '../../../view/frame';
import type { Texture } from '../../../view/textures';
import { wingedTexture } from '../../wisps/presentation/figures';
import { isDashing, type WispDash } from '../wisp-dash';

const STREAK_TICKS = seconds(0.4);
const LACK_TICKS = seconds(1.2);
/** In tiles. */
const SLOT = 0.85;

export const emptySlotIn = ({ textures }: Frame): Texture =>
  textures.drawing({ art: 'wisps/missing' }, 1.15);

/** `clock` is when the hero passed, so that a streak holds still in a freeze. */
const streaks = new WeakMap<Hero, (Point & { dir: Direction; clock: Ticks })[]>();
const lacks = new WeakMap<Hero, { short: number; tick: Ticks }>();

/** After each tick. */
export function traceDashes(self: WispDash): void {
  const { heroes, clock, tick, events } = self.world;
  for (const hero of heroes) {
    const marks = (streaks.get(hero) ?? []).filter((it) => clock - it.clock < STREAK_TICKS);
    if (isDashing(self, hero.seat) && hero.effort > 0 && marks.at(-1)?.clock !== clock)
      marks.push({ ...inTiles(hero), dir: hero.dir, clock });
    streaks.set(hero, marks);
    for (const event of events)
      if (event.type === 'dash-refused' && event.seat === hero.seat)
        lacks.set(hero, { short: event.short, tick });
  }
}

export function drawStreaks({ pen, textures, comfort }: Frame, { world }: WispDash): void {
  if (world.phase === 'death' || world.phase === 'cleared') return;
  for (const hero of world.heroes) {
    for (const { x, y, dir, clock } of streaks.get(hero) ?? []) {
      const left = 1 - (world.clock - clock) / STREAK_TICKS;
      const alpha = left * (comfort.reducedFlashing ? 0.12 : 0.3);
      pen.draw(textures.glow(WISP_COLOURS.winged, 2), { x, y, alpha });
      // The line of wisps runs down the middle, so these go on either side of it.
      for (const side of [-1, 1]) {
        const out = side * (comfort.reducedMotion ? 0.6 : 0.4 + 0.3 * left);
        const [along, across] = [1.6, 0.15 + 0.5 * left];
        pen.draw(textures.spark(left > 0.6 ? WHITE : WISP_COLOURS.asleep, 0.7), {
          x: x + out * DY[dir] - 0.4 * DX[dir],
          y: y + out * DX[dir] - 0.4 * DY[dir],
          scaleX: isHorizontal(dir) ? along : across,
          scaleY: isHorizontal(dir) ? across : along,
          alpha: left,
        });
      }
    }
  }
}

/** Over the hero, a place for each wisp that a dash costs. Those that it lacks are empty. */
export function drawLacks(frame: Frame, { world, tuning: { cost } }: WispDash): void {
  const { pen, view } = frame;
  for (const hero of world.heroes) {
    const lack = lacks.get(hero);
    const age = lack ? (world.tick - lack.tick) / LACK_TICKS : 1;
    if (!lack || age >= 1 || hero.caughtAt !== null) continue;
    const { x, y } = frame.glideOf(hero);
    const width = cost * SLOT;
    const left = Math.max(view.x, Math.min(view.x + view.width - width, x - width / 2));
    const row = y + (y - view.y < 2.2 ? 1.5 : -1.5);
    const alpha = 1 - progress(age, 0.75, 1);
    pen.draw(plateOf(frame, width + 0.4), { x: left + width / 2, y: row, alpha });
    for (let slot = 0; slot < cost; slot++) {
      const isHeld = slot < cost - lack.short;
      const texture = isHeld ? wingedTexture(frame, 'happy', 0) : emptySlotIn(frame);
      pen.draw(texture, { x: left + (slot + 0.5) * SLOT, y: row, scaleX: 0.75, alpha });
    }
  }
}

/** So that the wisps on it are not taken for some in the maze. */
function plateOf({ textures }: Frame, tiles: number): Texture {
  return textures.painted(`plate ${tiles}`, tiles, 1.2, (brush) => {
    const { width, height } = brush.canvas;
    const line = height / 16;
    brush.roundRect(line, line, width - 2 * line, height - 2 * line, height / 3);
    Object.assign(brush, { fillStyle: '#1a0f2e', strokeStyle: WHITE, lineWidth: line }).fill();
    brush.stroke();
  });
}
