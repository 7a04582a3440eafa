/** Puts a keeper on stage: its footing, its figure and props, and its strength. */
import { middleOf, type Tile } from '../../../maze/maze';
import type { Active } from '../../../rules/world';
import { keptIn } from '../../../view/edges';
import { GOLD } from '../../../view/effects';
import type { Frame } from '../../../view/frame';
import { drawWarning } from '../../../view/warning';
import { KEEPER } from '../keeper';
import type { Keeper } from '../state';
import { hasFallen, woundsNeeded } from '../wounds';
import { bearingOf } from './bearing';
import { drawFigure, type Bearing } from './figure';
import { drawShadow, drawThorns } from './footing';
import type { Portrayal } from './portrayal';
import { notchesOf, strengthBar } from './strength';
import { drawStrikes } from './strikes';
import { drawTimeLeft } from './targets';

/** In tiles. */
const BAR = { width: 2.6, height: 0.42 };
const STARS = 4;
/** The timer shrinks with a keeper that huddles, down to this scale. */
const LEAST_TIMER = 0.8;

/** One that reaches over the lanes is drawn under all that is on them. */
export function drawScenery(frame: Frame, self: Active, portrayal: Portrayal): void {
  const bearing = bearingOf(frame, self, portrayal);
  if (bearing.isScenery) drawFigure(frame, bearing);
}

/** Strikes go over its coils and wings, which would hide them, and under its face. */
export function drawKeeper(frame: Frame, self: Active, portrayal: Portrayal): void {
  const keeper = KEEPER.of(self.world);
  const bearing = bearingOf(frame, self, portrayal);
  const { stance, strikes } = keeper.state;
  if (bearing.isScenery) return drawStrikes(frame, strikes, keeper.tuning, portrayal.strike);
  if (stance !== 'travelling' && stance !== 'lurking') drawShadow(frame, bearing);
  drawBackdrop(frame, bearing);
  drawTimeLeft(frame, self, portrayal, Math.max(LEAST_TIMER, bearing.scaleY));
  portrayal.drawBehind?.(frame, self, bearing);
  drawStrikes(frame, strikes, keeper.tuning, portrayal.strike);
  drawThorns(frame, keeper, bearing, 'whole');
  drawFigure(frame, bearing);
  if (!bearing.hasOwnBack) drawThorns(frame, keeper, bearing, 'near');
  portrayal.drawInFront?.(frame, self, bearing);
  if (bearing.isPale) drawStars(frame, bearing);
  drawMarksUnder(frame, keeper, bearing);
  if (hasFallen(keeper) || stance === 'travelling') return;
  // It would be across the marks on the blocks.
  if (portrayal.openings.includes(stance)) return;

  const { centre, size, sunk, alpha } = bearing;
  const over = { x: centre.x, y: centre.y + size * (sunk - 0.5) - BAR.height / 2 };
  // Where there is no room over its head, it would be across its face. The HUD has it too.
  if (keptIn(frame.view, over, BAR).y === over.y)
    frame.pen.draw(strengthBar(frame, notchesOf(keeper, woundsNeeded), BAR), { ...over, alpha });
}

/** A patch of dark, to set it off from a busy maze. */
function drawBackdrop(
  { pen, textures }: Frame,
  { centre, size, scaleY, sunk, alpha }: Bearing,
): void {
  const pose = { ...centre, scaleX: Math.min(1, scaleY), alpha: 0.85 * alpha };
  if (sunk === 0) pen.draw(textures.glow('#05020c', 1.3 * size), pose);
}

/** Strikes are drawn under it, so the squares that it would hide are outlined again. */
function drawMarksUnder(
  frame: Frame,
  { world, state }: Keeper,
  { centre, size, scaleY, alpha }: Bearing,
): void {
  const isHidden = (tile: Tile): boolean => {
    const { x, y } = middleOf(world.board.maze, tile);
    return Math.hypot(x - centre.x, y - centre.y) < (size * scaleY) / 2;
  };
  if (alpha > 0)
    drawWarning(frame, state.strikes.flatMap(({ tiles }) => tiles).filter(isHidden), 0);
}

/** They go round its head. */
function drawStars(frame: Frame, bearing: Bearing): void {
  const { centre, rotation, alpha } = bearing;
  const size = bearing.size * bearing.scaleY;
  const spin = frame.comfort.reducedMotion ? 0.1 : 0.7 * frame.motionTime;
  const up = 0.28 * size;
  for (let star = 0; star < STARS; star++) {
    const turn = 2 * Math.PI * (spin + star / STARS);
    frame.pen.draw(frame.textures.spark(GOLD, 0.7), {
      x: centre.x + up * Math.sin(rotation) + 0.3 * size * Math.cos(turn),
      y: centre.y - up * Math.cos(rotation) + 0.09 * size * Math.sin(turn),
      alpha,
    });
  }
}
