/** His body is a row of overlapping discs along the way that his head has come. All in tiles. */
import { middleOf, type Point } from '../../../maze/maze';
import { progress, sway, type Frame } from '../../../view/frame';
import { INK } from '../../../view/textures';
import { WITCH_FIRE } from '../../../view/warning';
import { KEEPER } from '../../keeper/keeper';
import { between } from '../../keeper/presentation/bearing';
import type { Bearing } from '../../keeper/presentation/figure';
import { isDeadly } from '../../keeper/stances';
import { HARMLESS_TAIL, lengthOf, type Eel } from '../eel';

export const TAIL = { art: 'keepers/eel/tail', size: 2 };

/** As he wakes, it comes into sight between these lengths of him. Any sooner, and it would be on his face. */
const TAIL_SHOWS = { from: 2, to: 3 };
const APART = 0.2;
const WIDTH = { thick: 1, thin: 0.3 };
/** A disc is painted in so many sizes to a tile. */
const SIZES = 20;
/** Corners are cut by this much. */
const BEND = 0.4;
const WRIGGLE = { width: 0.09, length: 3.5, rate: 1.3 };
/** Any farther apart, and two coils are at the ends of a tunnel. */
const LONGEST_STEP = 2;
const SKIN = {
  deep: { hide: '#6a3fd8', back: '#9370f5', spot: '#ffe14a' },
  pale: { hide: '#b4a2e0', back: '#d5caf2', spot: '#f4ffd6' },
};

/** The place so far along him from his head, and how long he is. */
function spineOf(self: Eel, head: Point): { length: number; at(along: number): Point } {
  const { world, state } = self;
  const points = [head, ...state.coils.map((tile) => middleOf(world.board.maze, tile))];
  const stepOf = (i: number): number =>
    Math.hypot(points[i]!.x - points[i + 1]!.x, points[i]!.y - points[i + 1]!.y);
  const first = points.length > 1 ? Math.min(1, stepOf(0)) : 0;
  // Once he is all out, his tail draws in as his head goes on.
  const length = Math.min(first + state.coils.length, lengthOf(self, KEEPER.of(world))) - 1;
  return {
    length,
    at(along) {
      const place = along < first ? Math.max(0, along) / (first || 1) : 1 + along - first;
      const i = Math.min(points.length - 2, Math.floor(place));
      const share = Math.min(1, place - i);
      return between(
        points[i]!,
        points[i + 1]!,
        stepOf(i) > LONGEST_STEP ? Math.round(share) : share,
      );
    },
  };
}

interface Disc extends Point {
  /** Radians: the way to his tail. */
  heading: number;
  width: number;
}

/** From his tail to his head. There are none until he has moved. */
function discsOf(frame: Frame, self: Eel, head: Point): Disc[] {
  const spine = spineOf(self, head);
  if (spine.length <= 0) return [];
  return Array.from({ length: Math.ceil(spine.length / APART) + 1 }, (_, i) => {
    const along = Math.min(spine.length, i * APART);
    const [before, here, after] = [-BEND, 0, BEND].map((by) => spine.at(along + by));
    const isTorn = Math.hypot(before!.x - after!.x, before!.y - after!.y) > LONGEST_STEP;
    const { x, y } = isTorn ? here! : between(here!, between(before!, after!, 0.5), 0.7);
    const heading = Math.atan2(after!.y - before!.y, after!.x - before!.x);
    const aside = WRIGGLE.width * sway(frame, WRIGGLE.rate, -along / WRIGGLE.length);
    const thinned = progress(along, spine.length - HARMLESS_TAIL, spine.length);
    const width = WIDTH.thick + (WIDTH.thin - WIDTH.thick) * thinned;
    return { x: x - aside * Math.sin(heading), y: y + aside * Math.cos(heading), heading, width };
  }).reverse();
}

export function drawBody(frame: Frame, self: Eel, { at, alpha, isPale }: Bearing): void {
  const { pen, textures } = frame;
  const discs = discsOf(frame, self, at);

  const drawRow = (colour: string, widthOf: (width: number) => number, lift = 0, every = 1): void =>
    discs.forEach(({ x, y, width }, i) => {
      const size = Math.round(widthOf(width) * SIZES) / SIZES;
      if ((discs.length - i) % every !== 0 || size <= 0) return;
      const disc = textures.painted(`disc ${colour}@${size}`, size, size, (brush) => {
        const radius = brush.canvas.width / 2;
        brush.arc(radius, radius, radius, 0, 2 * Math.PI);
        Object.assign(brush, { fillStyle: colour }).fill();
      });
      pen.draw(disc, { x, y: y - lift * width, alpha: alpha ** 3 });
    });
  const { hide, back, spot } = SKIN[isPale ? 'pale' : 'deep'];
  // Only as much of him as hurts is edged in red.
  if (isDeadly(KEEPER.of(self.world)))
    drawRow(WITCH_FIRE, (width) => (width > 0.8 * WIDTH.thick ? width + 0.36 : 0));
  drawRow(INK, (width) => width + 0.16);
  drawRow(hide, (width) => width);
  drawRow(back, (width) => 0.5 * width, 0.14);
  drawRow(spot, (width) => 0.24 * width, 0.14, 4);
}

/** Over his head, which comes round to it whenever he closes a ring. */
export function drawTail(frame: Frame, self: Eel, { at, alpha }: Bearing): void {
  const { pen, textures } = frame;
  const discs = discsOf(frame, self, at);
  const [tip] = discs;
  if (!tip) return;
  const emerged = progress(discs.length * APART, TAIL_SHOWS.from, TAIL_SHOWS.to);
  const pose = { x: tip.x, y: tip.y, alpha: alpha * emerged };
  const rotation = tip.heading + Math.PI / 2 + 0.2 * sway(frame, WRIGGLE.rate);
  pen.draw(textures.glow(SKIN.deep.spot, 3.4), { ...pose, alpha: 0.5 * pose.alpha });
  pen.draw(textures.drawing(TAIL, TAIL.size), { ...pose, rotation });
}
