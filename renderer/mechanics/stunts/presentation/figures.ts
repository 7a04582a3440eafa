/** What leaps and climbs leave behind: dust, points, streaks of speed and an arch of wisps. */
import { DX, DY, isHorizontal } from '../../../maze/direction';
import { middleOf, type Point } from '../../../maze/maze';
import type { Seat } from '../../../rules/command';
import { isLeaping } from '../../../rules/movement';
import { isInPlay, type World } from '../../../rules/world';
import { GOLD, WHITE, type Effects } from '../../../view/effects';
import { easeOut, type Frame } from '../../../view/frame';
import { isRushing, STUNTS, type Stunts } from '../stunts';

export const DUST = '#d5dcef';
/** A chain this long is worth a ring of gold. */
const LONG_CHAIN = 5;
/** In tiles: how high a line of wisps flies over a street, and how far off it begins to rise. */
const ARCH = { rise: 0.8, reach: 1.15 };
/** In tiles: to one side of the hero's way, and how far behind. */
const STREAKS = [
  { aside: -0.36, behind: 1 },
  { aside: 0, behind: 1.35 },
  { aside: 0.36, behind: 1.05 },
];

export function answerStunt(
  effects: Effects,
  at: Point,
  { chain, points }: { chain: number; points: number },
): void {
  raiseDust(effects, at, 1);
  if (points === 0) return;
  const heat = Math.min(1, chain / LONG_CHAIN);
  if (heat === 1) effects.ring(at, GOLD, 3);
  effects.burst(at, GOLD, Math.round(8 * heat), 1 + heat);
  if (chain > 1) effects.float(at, `+${points}`, heat === 1 ? GOLD : WHITE, 0.55 + 0.3 * heat, 0.6);
}

export function answerMending(effects: Effects, { x, y }: Point): void {
  effects.add(1, ({ pen, textures, comfort }, age) => {
    const rise = comfort.reducedMotion ? 1 : easeOut(age);
    const pose = { x: x - 1.2, y: y - rise, alpha: 1 - age ** 3 };
    pen.draw(textures.drawing({ art: 'builds/heavy' }, 1.5), pose);
  });
}

/** Puffs that roll out to each side of someone's feet. */
export function raiseDust(effects: Effects, { x, y }: Point, size: number): void {
  effects.add(0.35, ({ pen, textures, comfort }, age) => {
    const out = comfort.reducedMotion ? 0.7 : easeOut(age);
    for (const side of [-1, -0.5, 0.5, 1]) {
      pen.draw(textures.glow(DUST, 1), {
        x: x + 0.85 * size * side * out,
        y: y + 0.6 - 0.25 * Math.abs(side) * out,
        scaleX: size * (0.5 + 0.5 * out),
        alpha: 0.9 * (1 - age),
      });
    }
  });
}

export function drawRushes(frame: Frame, self: Stunts): void {
  const world = self.world;
  const { pen, textures } = frame;
  if (!isInPlay(world)) return;
  for (const hero of world.heroes) {
    if (hero.effort !== 1 || isLeaping(hero) || !isRushing(self, hero.seat)) continue;
    const { x, y, visibility } = frame.glideOf(hero);
    const [dx, dy] = [DX[hero.dir], DY[hero.dir]];
    const [scaleX, scaleY] = isHorizontal(hero.dir) ? [1, 0.12] : [0.12, 1];
    for (const { aside, behind } of STREAKS) {
      const at = { x: x - dx * behind + dy * aside, y: y - dy * behind + dx * aside };
      pen.draw(textures.glow(WHITE, 1.6), { ...at, scaleX, scaleY, alpha: visibility });
    }
  }
}

/** In tiles, for a wisp of that seat's line at that place. */
export function riseOfWisp(world: World, seat: Seat, { x, y }: Point): number {
  let nearest = ARCH.reach;
  for (const tile of STUNTS.in(world)?.state.acrobats[seat]!.overflown ?? []) {
    const middle = middleOf(world.board.maze, tile);
    nearest = Math.min(nearest, Math.hypot(middle.x - x, middle.y - y));
  }
  return ARCH.rise * (1 - (nearest / ARCH.reach) ** 2);
}
