import { DX } from '../../maze/direction';
import { middleOf } from '../../maze/maze';
import type { Hunter } from '../../rules/nights/hunter';
import { isTimeSlow } from '../../rules/nights/mercy';
import { isPouncing, tilesMarked } from '../../rules/nights/pounce';
import type { Nights } from '../../rules/nights/state';
import { HUNTER } from '../../rules/nights/tuning';
import { cycle, progress, sway, type Frame } from '../frame';
import { presence } from '../ghost-figure';
import type { Glide } from '../glide';
import { lift, liftFromGround } from '../leaping';
import type { Pose } from '../pen';
import { drawWarning } from './warning';

const SIZE = 2.1;
const MOONLIGHT = '#cfe0ff';
/** In tiles. */
const POUNCE_RISE = 2.4;
const AIM_SPACING = 0.6;
const ALARM = '#ff9ab8';
const PICTURES = ['howl', 'run-0', 'run-1', 'run-2', 'run-3', 'flee-0', 'flee-1', 'stand'];

export function drawHunter(frame: Frame, game: Nights, hunter: Hunter, glide: Glide): void {
  const { pen, textures } = frame;
  // Asking for them all has them decoded during the howl.
  const pictures = PICTURES.map((name) => textures.drawing({ art: `hunter/${name}` }, SIZE));
  const ticksLeft = hunter.until - game.clock;
  const fade = hunter.state === 'fleeing' ? Math.min(1, (2 * ticksLeft) / HUNTER.flightTicks) : 1;
  const alpha = glide.visibility * presence(frame) * fade;
  const pose = { x: glide.x, y: glide.y, scaleX: 1, scaleY: 1, rotation: 0, alpha };
  if (isPouncing(hunter)) return drawPounce(frame, game, hunter, pose);
  pen.draw(textures.glow(MOONLIGHT, 3), { ...pose, alpha: 0.25 * alpha });

  if (hunter.state === 'howling') {
    const spread = frame.comfort.reducedMotion
      ? 0.6
      : 1 - (((2 * ticksLeft) / HUNTER.howlTicks) % 1);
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
export function drawMark(frame: Frame, game: Nights): void {
  const tiles = tilesMarked(game);
  if (tiles.length === 0 || presence(frame) < 1) return;
  const hunter = game.hunter!;
  const { crouchTicks, flightTicks } = game.tuning.pounce!;
  const ticksLeft = hunter.until - game.clock + (hunter.state === 'crouching' ? flightTicks : 0);
  drawWarning(frame, tiles, 1 - ticksLeft / (crouchTicks + flightTicks));

  const [from, to] = [frame.glideOf(hunter), middleOf(game.board.maze, tiles[0]!)];
  const dots = Math.ceil((Math.hypot(to.x - from.x, to.y - from.y) + POUNCE_RISE) / AIM_SPACING);
  const flown = flownBy(frame, game, hunter);
  for (let dot = Math.floor(flown * dots) + 1; dot < dots; dot++) {
    const along = dot / dots;
    frame.pen.draw(frame.textures.dot(ALARM, 0.3), {
      x: from.x + (to.x - from.x) * along,
      y: from.y + (to.y - from.y) * along - POUNCE_RISE * Math.sin(Math.PI * along),
    });
  }
}

/** From 0 to 1. */
function flownBy({ blend }: Frame, game: Nights, { state, until }: Hunter): number {
  if (state !== 'springing') return 0;
  const now = game.clock + (game.phase === 'playing' && !isTimeSlow(game) ? blend : 0);
  return progress(now, until - game.tuning.pounce!.flightTicks, until);
}

function drawPounce(frame: Frame, game: Nights, hunter: Hunter, pose: Required<Pose>): void {
  const { pen, textures } = frame;
  const to = middleOf(game.board.maze, hunter.pounce!.onto);
  if (hunter.state === 'winded') {
    const risen = 1 - (hunter.until - game.clock) / game.tuning.pounce!.windedTicks;
    const squashed = { ...pose, ...to, scaleX: 1.2 - 0.2 * risen, scaleY: 0.75 + 0.25 * risen };
    pen.draw(textures.drawing({ art: 'hunter/stand' }, SIZE), squashed);
    return;
  }
  if (to.x < pose.x) pose.scaleX = -1;
  if (hunter.state === 'crouching') {
    pen.draw(textures.glow(ALARM, 3.6), { ...pose, alpha: 0.6 * pose.alpha });
    pen.draw(textures.label('!', ALARM, 1.2), { x: pose.x, y: pose.y - 1, alpha: pose.alpha });
    Object.assign(pose, { x: pose.x + 0.05 * sway(frame, 9), y: pose.y + 0.2, scaleY: 0.75 });
  } else {
    const flown = flownBy(frame, game, hunter);
    pose.x += (to.x - pose.x) * flown;
    pose.y += (to.y - pose.y) * flown;
    lift(frame, pose, flown, POUNCE_RISE);
    pose.rotation = Math.sign(pose.scaleX) * (flown - 0.5);
  }
  pen.draw(textures.drawing({ art: 'hunter/run-0' }, SIZE), pose);
}
