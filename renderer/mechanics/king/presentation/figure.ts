import { middleOf, type Point } from '../../../maze/maze';
import type { World } from '../../../rules/world';
import { sway, type Frame } from '../../../view/frame';
import type { Disc } from '../../../view/on-stage';
import { WITCH_FIRE } from '../../../view/warning';
import { drawFigure, fallen, UPRIGHT, type Bearing } from '../../keeper/presentation/figure';
import { notchesOf, strengthBar } from '../../keeper/presentation/strength';
import { isBurning } from '../../keeper/strikes';
import { WISPS } from '../../wisps/wisps';
import { hasFallen, throneOf, woundsNeeded } from '../king';
import type { King } from '../state';

/** In tiles: his size on the throne, and his bar's. */
export const ENTHRONED = 7;
const BAR = { width: 9, height: 0.8, below: 3.2 };

/** In tiles: where the saved wisps strike. */
export function heartOf(world: World): Point {
  return middleOf(world.board.maze, throneOf(world));
}

/** All that he takes up, with the ends of his bar. */
export function bulkOf(world: World): Disc[] {
  const { x, y } = heartOf(world);
  const ends = [-1, 1].map((side) => ({
    x: x + (side * BAR.width) / 2,
    y: y + BAR.below,
    radius: BAR.height,
  }));
  return [{ x, y, radius: ENTHRONED * 0.6 }, ...ends];
}

/** In tiles: where a number does not cover him. */
export function besideKing(world: World): Point {
  const { x, y } = heartOf(world);
  return { x: x + ENTHRONED / 2 + 1.5, y };
}

export function drawKing(frame: Frame, self: King): void {
  const { world, state: king } = self;
  const at = heartOf(world);
  const isBeaten = hasFallen(self);
  const isWindingUp = king.fires.some((fire) => !isBurning(world, fire));
  const isHurt = WISPS.of(world).state.pours.some(({ saved }) => saved > 0);
  const standing: Bearing = {
    ...UPRIGHT,
    figure: 'risen-king',
    pose: isHurt ? 'hurt' : isWindingUp || world.phase === 'surge' ? 'striking' : 'prowling',
    phase: king.phase,
    at,
    centre: {
      x: at.x + (isHurt || isBeaten ? 0.12 * sway(frame, 13) : 0),
      y: at.y - 0.4 + 0.1 * sway(frame, 0.5),
    },
    size: ENTHRONED,
    ...(isWindingUp && { scaleX: 1.06, scaleY: 1.06 }),
    rotation: 0.03 * sway(frame, 0.35),
  };
  const bearing = isBeaten ? fallen(frame, standing) : standing;
  const alpha = (isWindingUp ? 0.5 : 0.22) * bearing.alpha;
  frame.pen.draw(frame.textures.glow(WITCH_FIRE, 4), { ...at, scaleX: 2.4, alpha });
  drawFigure(frame, bearing);
  if (isBeaten) return;
  const bar = strengthBar(frame, notchesOf(self, woundsNeeded), BAR);
  frame.pen.draw(bar, { x: at.x, y: at.y + BAR.below });
}
