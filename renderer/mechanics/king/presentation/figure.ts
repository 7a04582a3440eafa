import { artIn } from '../../../art/library';
import { middleOf, type Point } from '../../../maze/maze';
import type { World } from '../../../rules/world';
import { cycle, easeOut, isInView, progress, sway, type Frame } from '../../../view/frame';
import type { Disc } from '../../../view/on-stage';
import { drawWarning, WITCH_FIRE } from '../../../view/warning';
import { isBurning, type Strike } from '../../keeper/strikes';
import { WISPS } from '../../wisps/wisps';
import { hasFallen, throneOf, woundsNeeded } from '../king';
import type { King } from '../state';

const SIZE = 7;
const FLAMES = 3;
/** In tiles. */
const BAR = { width: 9, height: 0.8, below: 3.2 };

/** His drawings are big, and each would take most of a frame at the moment that he changes. */
export const KING_PREPARATIONS = artIn('king')
  .filter((art) => !art.includes('flame'))
  .map((art) => (frame: Frame) => frame.textures.drawing({ art }, SIZE));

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
  return [{ x, y, radius: SIZE * 0.6 }, ...ends];
}

/** In tiles: where a number does not cover him. */
export function besideKing(world: World): Point {
  const { x, y } = heartOf(world);
  return { x: x + SIZE / 2 + 1.5, y };
}

export function drawKing(frame: Frame, self: King): void {
  const { world, state: king } = self;
  const { pen, textures, comfort, phaseTime } = frame;
  const { x, y } = heartOf(world);
  const isBeaten = hasFallen(self);
  const isWindingUp = king.fires.some((fire) => !isBurning(world, fire));
  const isHurt = WISPS.of(world).state.pours.some(({ saved }) => saved > 0);
  const face = isBeaten
    ? 'beaten'
    : isHurt
      ? 'hurt'
      : isWindingUp || world.phase === 'surge'
        ? 'roar'
        : 'sneer';
  const fall = isBeaten ? (world.phase === 'cleared' ? progress(phaseTime, 0.7, 2.2) : 1) : 0;
  const pose = {
    x: x + (isHurt || isBeaten ? 0.12 * sway(frame, 13) : 0),
    y: y - 0.4 + 0.1 * sway(frame, 0.5) + (comfort.reducedMotion ? 0 : 2 * fall ** 2),
    scaleX: isWindingUp ? 1.06 : 1,
    rotation: 0.03 * sway(frame, 0.35) + (comfort.reducedMotion ? 0 : 0.5 * fall ** 2),
    alpha: 1 - fall,
  };
  pen.draw(textures.glow(WITCH_FIRE, 4), {
    x,
    y,
    scaleX: 2.4,
    alpha: (isWindingUp ? 0.5 : 0.22) * pose.alpha,
  });
  const layers = [
    `body-${isBeaten ? 'empty' : king.phase}`,
    `arms-${isWindingUp ? 'up' : 'down'}`,
    `face-${face}`,
  ];
  const figure = textures.assembled(`king ${layers.join()}`, () => ({
    layers: layers.map((layer) => ({ art: `king/${layer}` })),
    size: SIZE,
  }));
  pen.draw(figure, pose);
  if (!isBeaten) drawStrength(frame, self, { x, y: y + BAR.below });
}

/** A bar in three parts, with a notch for each wisp that it will take. */
function drawStrength({ pen, textures }: Frame, self: King, at: Point): void {
  const { phase, wounds } = self.state;
  const bar = textures.painted(`strength ${phase} ${wounds}`, BAR.width, BAR.height, (brush) => {
    const { width, height } = brush.canvas;
    const parts = self.tuning.phases.map((_, index) => woundsNeeded(self, index));
    const notch = width / (parts.reduce((sum, part) => sum + part) + parts.length + 1);
    brush.fillStyle = '#12061c';
    brush.roundRect(0, 0, width, height, height / 3);
    brush.fill();
    let right = width - notch;
    parts.forEach((part, index) => {
      for (let wound = 0; wound < part; wound++) {
        const isLeft = index > phase || (index === phase && wound >= wounds);
        brush.fillStyle = !isLeft ? '#2a1838' : index === phase ? '#ffd0dc' : WITCH_FIRE;
        brush.fillRect((right -= notch), 0.2 * height, 0.75 * notch, 0.6 * height);
      }
      right -= notch;
    });
  });
  pen.draw(bar, at);
}

export function drawFires(frame: Frame, self: King, burning: boolean): void {
  for (const fire of self.state.fires)
    if (isBurning(self.world, fire) === burning)
      (burning ? drawFlames : drawEmbers)(frame, self, fire);
}

function drawEmbers(frame: Frame, { world, tuning }: King, { tiles, burnsAt }: Strike): void {
  drawWarning(frame, tiles, 1 - (burnsAt - world.clock) / tuning.warnTicks);
}

function drawFlames(frame: Frame, { world, tuning }: King, { tiles, burnsAt }: Strike): void {
  const { burnTicks } = tuning;
  const burnt = world.clock - burnsAt;
  const height =
    easeOut(progress(burnt, -2, 6)) * (1 - 0.6 * progress(burnt, burnTicks - 8, burnTicks));
  for (const tile of tiles) {
    const at = middleOf(world.board.maze, tile);
    const flame = frame.comfort.reducedFlashing ? 0 : cycle(frame, FLAMES, 12, tile);
    if (isInView(frame, at))
      frame.pen.draw(frame.textures.drawing({ art: `king/flame-${flame}` }, 1.7), {
        x: at.x,
        y: at.y + 0.5 - 0.7 * height,
        scaleY: height,
      });
  }
}
