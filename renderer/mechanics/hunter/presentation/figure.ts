import { DX } from '../../../maze/direction';
import { middleOf } from '../../../maze/maze';
import { cycle, progress, sway, type Frame } from '../../../view/frame';
import { presence } from '../../../view/ghost-figure';
import { lift, liftFromGround } from '../../../view/leaping';
import type { Pose } from '../../../view/pen';
import { drawWarning } from '../../../view/warning';
import { isTimeSlow } from '../../mercy/mercy';
import { FLEEING_TICKS, HOWL_TICKS } from '../hunter';
import { pounceOf, tilesMarked, type Pounce } from '../pounce';
import type { Hunt } from '../state';

const SIZE = 2.3;
const MOONLIGHT = '#cfe0ff';
/** In tiles. */
const POUNCE_RISE = 2.4;
const AIM_SPACING = 0.6;
const AIM = '#ff9ab8';
const PICTURES = ['howl', 'run-0', 'run-1', 'run-2', 'run-3', 'flee-0', 'flee-1', 'stand'];

export function drawHunter(frame: Frame, self: Hunt): void {
  const { pen, textures, game } = frame;
  const { hunter } = self.state;
  if (!hunter) return;
  const [glide, pounce] = [frame.glideOf(hunter), pounceOf(self)];
  // Asking for them all has them decoded during the howl.
  const pictures = PICTURES.map((name) => textures.drawing({ art: `hunter/${name}` }, SIZE));
  const ticksLeft = hunter.until - game.clock;
  const fade = hunter.state === 'fleeing' ? Math.min(1, (2 * ticksLeft) / FLEEING_TICKS) : 1;
  const alpha = glide.visibility * presence(frame) * fade;
  const pose = { x: glide.x, y: glide.y, scaleX: 1, scaleY: 1, rotation: 0, alpha };
  if (pounce) return drawPounce(frame, pounce, pose);
  pen.draw(textures.glow(MOONLIGHT, 3), { ...pose, alpha: 0.25 * alpha });

  if (hunter.state === 'howling') {
    const spread = frame.comfort.reducedMotion ? 0.6 : 1 - (((2 * ticksLeft) / HOWL_TICKS) % 1);
    pen.draw(textures.ring(MOONLIGHT, 7), {
      ...pose,
      scaleX: spread,
      scaleY: spread,
      alpha: 1 - spread,
    });
    pen.draw(pictures[0]!, { ...pose, scaleY: 1 + 0.05 * sway(frame, 1) });
    return;
  }
  liftFromGround(frame, hunter, pose);
  // Going up or down the screen, it looks towards the middle.
  if (DX[hunter.dir] < 0 || (DX[hunter.dir] === 0 && 2 * glide.x > game.board.maze.width))
    pose.scaleX *= -1;
  pen.draw(
    pictures[hunter.state === 'fleeing' ? 5 + cycle(frame, 2, 12) : 1 + cycle(frame, 4, 10)]!,
    pose,
  );
}

/** Under everyone: the tiles that it will land on, and a dotted line from it to them. */
export function drawMark(frame: Frame, self: Hunt): void {
  const [{ game }, pounce, tiles] = [frame, pounceOf(self), tilesMarked(self)];
  if (!pounce || tiles.length === 0 || presence(frame) < 1) return;
  const { hunter, crouchTicks, flightTicks } = pounce;
  const ticksLeft = hunter.until - game.clock + (hunter.state === 'crouching' ? flightTicks : 0);
  drawWarning(frame, tiles, 1 - ticksLeft / (crouchTicks + flightTicks));

  const [from, to] = [frame.glideOf(hunter), middleOf(game.board.maze, tiles[0]!)];
  const dots = Math.ceil((Math.hypot(to.x - from.x, to.y - from.y) + POUNCE_RISE) / AIM_SPACING);
  const flown = flownBy(frame, pounce);
  for (let dot = Math.floor(flown * dots) + 1; dot < dots; dot++) {
    const along = dot / dots;
    frame.pen.draw(frame.textures.dot(AIM, 0.3), {
      x: from.x + (to.x - from.x) * along,
      y: from.y + (to.y - from.y) * along - POUNCE_RISE * Math.sin(Math.PI * along),
    });
  }
}

/** From 0 to 1. */
function flownBy(
  { blend, game }: Frame,
  { hunter: { state, until }, flightTicks }: Pounce,
): number {
  if (state !== 'springing') return 0;
  const now = game.clock + (game.phase === 'playing' && !isTimeSlow(game) ? blend : 0);
  return progress(now, until - flightTicks, until);
}

function drawPounce(frame: Frame, pounce: Pounce, pose: Required<Pose>): void {
  const { pen, textures, game } = frame;
  const { hunter, onto, windedTicks } = pounce;
  const to = middleOf(game.board.maze, onto);
  if (hunter.state === 'winded') {
    const risen = 1 - (hunter.until - game.clock) / windedTicks;
    const squashed = { ...pose, ...to, scaleX: 1.2 - 0.2 * risen, scaleY: 0.75 + 0.25 * risen };
    pen.draw(textures.drawing({ art: 'hunter/stand' }, SIZE), squashed);
    return;
  }
  if (to.x < pose.x) pose.scaleX = -1;
  if (hunter.state === 'crouching') {
    pen.draw(textures.glow(AIM, 3.6), { ...pose, alpha: 0.6 * pose.alpha });
    pen.draw(textures.label('!', AIM, 1.2), { x: pose.x, y: pose.y - 1, alpha: pose.alpha });
    Object.assign(pose, { x: pose.x + 0.05 * sway(frame, 9), y: pose.y + 0.2, scaleY: 0.75 });
  } else {
    const flown = flownBy(frame, pounce);
    pose.x += (to.x - pose.x) * flown;
    pose.y += (to.y - pose.y) * flown;
    lift(frame, pose, flown, POUNCE_RISE);
    pose.rotation = Math.sign(pose.scaleX) * (flown - 0.5);
  }
  pen.draw(textures.drawing({ art: 'hunter/run-0' }, SIZE), pose);
}
