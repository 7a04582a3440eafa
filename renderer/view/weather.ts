/** A few leaves, flakes or drops, under everything that matters. Each is worked out from the time alone. */
import { moodOfTheme, themeOf } from '../art/themes';
import { scramble } from '../maze/random';
import type { Frame } from './frame';
import { materialOf } from './paint/materials/loading';

/** Each costs a frame as much as a wisp does. */
const COUNT = 8;
const SIZE = 0.6;
const OPACITY = 0.55;
/** In device pixels. It moves and fades only once it has this far to go, since what keeps still costs nothing. */
const LEAST_MOVE = 1.5;

export function drawWeather(frame: Frame): void {
  const { game, pen, textures, easel, comfort, view, motionTime } = frame;
  if (comfort.reducedMotion || comfort.highContrast) return;
  const { maze } = game.plan;
  const weathers = materialOf(maze)?.weather;
  if (!weathers) return;
  const { shape, colour, width, drift, seconds } =
    weathers[moodOfTheme(themeOf(maze))] ?? weathers.usual;
  const texture = textures.painted('weather', SIZE, SIZE, (brush) => {
    const side = brush.canvas.width;
    brush.setTransform(side / SIZE, 0, 0, side / SIZE, side / 2, side / 2);
    Object.assign(brush, {
      fillStyle: colour,
      strokeStyle: colour,
      lineWidth: width,
      lineCap: 'round',
    });
    brush[width ? 'stroke' : 'fill'](new Path2D(shape));
  });
  // They belong to the ground, and one that leaves the view comes in at its other side.
  const into = (at: number, from: number, span: number): number =>
    from + ((((at - from) % span) + span) % span);
  const [across, down] = [Math.min(view.width, maze.width), Math.min(view.height, maze.height)];
  const pause = LEAST_MOVE / easel.tileSize / (Math.hypot(drift.x, drift.y) + drift.swing);
  const time = motionTime - (motionTime % pause);
  for (let nth = 0; nth < COUNT; nth++) {
    const lives = time / seconds + nth / COUNT;
    const [bits, age] = [scramble(Math.floor(lives) * COUNT + nth + 1), lives % 1];
    const swung = drift.swing * Math.sin(2 * age * seconds + nth);
    pen.draw(texture, {
      x: into((bits % 997) / 7 + drift.x * age * seconds + swung, Math.max(0, view.x), across),
      y: into(((bits >> 10) & 1023) / 11 + drift.y * age * seconds, Math.max(0, view.y), down),
      alpha: OPACITY * Math.sin(Math.PI * age),
    });
  }
}
