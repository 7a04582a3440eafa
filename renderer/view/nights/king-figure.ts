import { artIn } from '../../art/library';
import { middleOf, type Point } from '../../maze/maze';
import { hasFallen, isBurning, woundsNeeded } from '../../rules/nights/king/king';
import { landmarksOf } from '../../rules/nights/landmarks';
import type { Fire, King, Nights } from '../../rules/nights/state';
import { cycle, easeOut, isInView, progress, sway, type Frame } from '../frame';
import { drawWarning, WITCH_FIRE } from './warning';

const SIZE = 7;
const FLAMES = 3;
/** In tiles. */
const BAR = { width: 9, height: 0.8, below: 3.2 };

/** His drawings are big, and each would take most of a frame at the moment that he changes. */
export const KING_PREPARATIONS = artIn('king')
  .filter((art) => !art.includes('flame'))
  .map((art) => (frame: Frame) => frame.textures.drawing({ art }, SIZE));

/** In tiles: where the saved wisps strike. */
export function heartOf({ board: { maze } }: Nights): Point {
  return middleOf(maze, landmarksOf(maze).throne!);
}

export function drawKing(frame: Frame, game: Nights, king: King): void {
  const { pen, textures, comfort, phaseTime } = frame;
  const { x, y } = heartOf(game);
  const isBeaten = hasFallen(king);
  const isWindingUp = king.fires.some((fire) => !isBurning(game, fire));
  const isHurt = game.pours.some(({ saved }) => saved > 0);
  const face = isBeaten
    ? 'beaten'
    : isHurt
      ? 'hurt'
      : isWindingUp || game.phase === 'surge'
        ? 'roar'
        : 'sneer';
  const fall = isBeaten ? (game.phase === 'cleared' ? progress(phaseTime, 0.7, 2.2) : 1) : 0;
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
  if (!isBeaten) drawStrength(frame, game, king, { x, y: y + BAR.below });
}

/** A bar in three parts, with a notch for each wisp that it will take. */
function drawStrength(
  { pen, textures }: Frame,
  game: Nights,
  { phase, wounds }: King,
  at: Point,
): void {
  const bar = textures.painted(`strength ${phase} ${wounds}`, BAR.width, BAR.height, (brush) => {
    const { width, height } = brush.canvas;
    const parts = game.tuning.king!.wounds.map((_, index) => woundsNeeded(game, index));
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

export function drawFires(frame: Frame, game: Nights, { fires }: King, burning: boolean): void {
  for (const fire of fires)
    if (isBurning(game, fire) === burning) (burning ? drawFlames : drawEmbers)(frame, game, fire);
}

function drawEmbers(frame: Frame, game: Nights, { tiles, burnsAt }: Fire): void {
  drawWarning(frame, tiles, 1 - (burnsAt - game.clock) / game.tuning.king!.warnTicks);
}

function drawFlames(frame: Frame, game: Nights, { tiles, burnsAt }: Fire): void {
  const { burnTicks } = game.tuning.king!;
  const burnt = game.clock - burnsAt;
  const height =
    easeOut(progress(burnt, -2, 6)) * (1 - 0.6 * progress(burnt, burnTicks - 8, burnTicks));
  for (const tile of tiles) {
    const at = middleOf(game.board.maze, tile);
    const flame = frame.comfort.reducedFlashing ? 0 : cycle(frame, FLAMES, 12, tile);
    if (isInView(frame, at))
      frame.pen.draw(frame.textures.drawing({ art: `king/flame-${flame}` }, 1.7), {
        x: at.x,
        y: at.y + 0.5 - 0.7 * height,
        scaleY: height,
      });
  }
}
