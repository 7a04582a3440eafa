/** Where the moon is, where it goes next, and what is left to light under it. */
import type { Block } from '../../../maze/blocks';
import { isInPlay } from '../../../rules/world';
import { TICKS_PER_SECOND } from '../../../rules/units';
import { easeOut, progress, type Frame } from '../../../view/frame';
import type { Quarter } from '../../quarters/frame';
import { WANTED } from '../../rings/presentation/colours';
import { drawOutline } from '../../rings/presentation/outline';
import { areaOf, centreOfArea } from '../../rings/presentation/shapes';
import { blocksIn, darkIn, moonlit, type Moonlight } from '../moonlight';
import { drawBeams, drawCorners } from './beams';
import { SILVER } from './moon';
import { nextMoonOf, placeOfMoon, plaqueOf } from './plaque';

const MOVE_SECONDS = 0.7;
const TAIL = 10;
/** The light fades in so many steps, since each has the whole quarter drawn again. */
const FADE_STEPS = 8;
/** When no more than this many blocks are dark, each calls. */
const CALLING = { blocks: 2, seconds: 1.2, size: 6 };

/** By a night's state, so a jump in time leaves none behind. */
const moves = new WeakMap<object, { from: Quarter; at: number }>();

export function beginMove({ state, world }: Moonlight, from: Quarter): void {
  moves.set(state, { from, at: world.tick / TICKS_PER_SECOND });
}

/** `along` is 1 once it has come. */
function moveOf({ time }: Frame, self: Moonlight): { from: Quarter; along: number } {
  const { from = moonlit(self), at = -Infinity } = moves.get(self.state) ?? {};
  return { from, along: progress(time - at, 0, MOVE_SECONDS) };
}

export function drawLight(frame: Frame, self: Moonlight): void {
  const [quarter, next] = [moonlit(self), moonlit(self, 1)];
  const { from, along } = moveOf(frame, self);
  const risen = Math.round(FADE_STEPS * along) / FADE_STEPS;
  const dark = darkIn(self, quarter);
  const lit = blocksIn(self, quarter).filter((block) => !dark.includes(block));
  if (risen < 1 && from !== quarter) drawBeams(frame, from, blocksIn(self, from), 1 - risen);
  drawBeams(frame, quarter, lit, risen);
  if (next !== quarter) drawCorners(frame, next);
  for (const block of dark) drawOutline(frame, block, WANTED);
  if (dark.length <= CALLING.blocks && isInPlay(self.world))
    for (const block of dark) drawCall(frame, block);
}

/** A ring closes in on it, over and over. */
function drawCall({ game, pen, textures, comfort, motionTime }: Frame, { tiles }: Block): void {
  const at = centreOfArea(areaOf(game.board.maze, tiles));
  const age = comfort.reducedMotion ? 0.4 : (motionTime / CALLING.seconds) % 1;
  const alpha = 0.8 * Math.min(progress(age, 0, 0.3), 1 - progress(age, 0.7, 1));
  pen.draw(textures.ring(WANTED, CALLING.size), { ...at, scaleX: 1 - 0.6 * age, alpha });
}

export function drawMoon(frame: Frame, self: Moonlight): void {
  const { pen, textures, comfort } = frame;
  const { maze } = self.world.board;
  const [quarter, next] = [moonlit(self), moonlit(self, 1)];
  const { from, along } = moveOf(frame, self);
  if (next !== quarter) pen.draw(nextMoonOf(frame), { ...placeOfMoon(maze, next), alpha: along });
  const [start, end] = [placeOfMoon(maze, from), placeOfMoon(maze, quarter)];
  const of = blocksIn(self, quarter).length;
  const plaque = plaqueOf(frame, of - darkIn(self, quarter).length, of, self.tuning.times);
  pen.draw(plaque, { ...end, alpha: progress(along, 0.5, 1) });
  if (along === 1 || comfort.reducedMotion) return;
  // A shooting star, from where it was.
  for (let behind = TAIL; behind >= 0; behind--) {
    const way = easeOut(progress(along, 0.01 * behind, 1));
    const size = 2 - (1.6 * behind) / TAIL;
    pen.draw(behind ? textures.glow(SILVER.light, size) : textures.spark(SILVER.core, size), {
      x: start.x + (end.x - start.x) * way,
      y: start.y + (end.y - start.y) * way,
      alpha: 1 - progress(along, 0.7, 1),
    });
  }
}
