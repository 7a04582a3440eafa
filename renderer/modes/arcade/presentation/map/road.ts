/** Where the road runs and what stands beside it, in the units of the map's drawings. */
import { DX, DY, type Direction } from '../../../../maze/direction';
import type { Point, Size } from '../../../../maze/maze';

export const CHART: Size = { width: 1000, height: 680 };

type Place = 'graveyard' | 'patch' | 'manor' | 'marsh' | 'catacombs' | 'hallows';

type Pair = readonly [x: number, y: number];

interface Stretch {
  place: Place;
  /** The middle of its name. */
  sign: Pair;
  stops: readonly Pair[];
  /** From the place's folder, or by path: each with its foot and its size. */
  props: readonly (readonly [art: string, x: number, y: number, size: number])[];
}

// prettier-ignore
export const STRETCHES: readonly Stretch[] = [
  {
    place: 'graveyard',
    sign: [390, 668],
    stops: [[62, 622], [134, 604], [204, 630], [280, 622], [350, 598], [438, 596]],
    props: [
      ['dead-tree', 310, 578, 72], ['tombstone', 40, 584, 38], ['cross', 92, 578, 40], ['tombstone', 138, 570, 30],
      ['cross', 372, 562, 32], ['tombstone', 274, 584, 28], ['tombstone', 94, 682, 40], ['cross', 166, 686, 38],
      ['tombstone', 242, 690, 36], ['owl', 118, 548, 34], ['dead-tree', -40, 640, 96],
    ],
  },
  {
    place: 'patch',
    sign: [712, 672],
    stops: [[526, 622], [600, 624], [672, 604], [746, 608], [822, 622], [916, 590]],
    props: [
      ['scarecrow', 668, 574, 50], ['haystack', 808, 590, 40], ['/places/corn-0', 848, 584, 38],
      ['/places/corn-1', 506, 584, 38], ['/places/corn-0', 930, 688, 46],
      ['cart-wheel', 486, 678, 36], ['/places/corn-1', 990, 592, 44],
    ],
  },
  {
    place: 'manor',
    sign: [580, 352],
    stops: [[952, 482], [892, 434], [814, 444], [738, 436], [662, 432], [572, 416]],
    props: [['armour', 634, 404, 38], ['candelabra', 948, 428, 34]],
  },
  {
    place: 'marsh',
    sign: [372, 330],
    stops: [[482, 432], [410, 406], [338, 428], [264, 434], [192, 412], [100, 412]],
    props: [
      ['heron', 376, 384, 44], ['sunken-boat', 226, 392, 40], ['reeds', 142, 384, 34], ['reeds', 446, 490, 40],
      ['frog', 290, 502, 30], ['reeds', 20, 490, 42], ['/land/lily', 136, 488, 30], ['stump', 496, 398, 30],
    ],
  },
  {
    place: 'catacombs',
    sign: [230, 154],
    stops: [[52, 306], [118, 252], [204, 242], [288, 254], [372, 242], [466, 238]],
    props: [['coffin', 162, 318, 32], ['urn', 246, 320, 28], ['pillar', 500, 318, 34]],
  },
  {
    place: 'hallows',
    sign: [928, 176],
    stops: [[800, 162]],
    props: [
      ['dolmen', 676, 216, 44], ['standing-stone', 900, 232, 36], ['banner', 726, 246, 36],
      ['standing-stone', 596, 250, 28], ['thorns', 690, 276, 30], ['banner', 872, 250, 36],
    ],
  },
];

const pointOf = ([x, y]: Pair): Point => ({ x, y });

/** By night, from 0. */
export const STOPS = STRETCHES.flatMap(({ place, stops }) =>
  stops.map(([x, y]) => ({ place, x, y })),
);

const FROM_AFAR = pointOf([-120, 660]);
/** The last climb is too long to be one curve. */
const LAST_BENDS = (
  [
    [570, 264],
    [660, 244],
    [730, 206],
  ] as const
).map(pointOf);
const COURSE: Point[] = [FROM_AFAR, ...STOPS.slice(0, -1), ...LAST_BENDS, STOPS.at(-1)!];

/** The way up to that night's stop from the one before, as SVG path data. The legs join smoothly. */
export function legTo(night: number): string {
  const last = night === STOPS.length ? COURSE.length - 1 : night;
  const at = (index: number): Point => COURSE[Math.max(0, Math.min(index, COURSE.length - 1))]!;
  const handle = (index: number, sign: number): string =>
    (['x', 'y'] as const)
      .map((axis) => at(index)[axis] + (sign * (at(index + 1)[axis] - at(index - 1)[axis])) / 5)
      .join();
  let path = `M${handle(night - 1, 0)}`;
  for (let index = night; index <= last; index++)
    path += `C${handle(index - 1, 1)} ${handle(index, -1)} ${handle(index, 0)}`;
  return path;
}

/** The night before or after, if the road leaves that way for it. At a bend it may do so by two. */
export function neighbourTowards(night: number, dir: Direction): number | undefined {
  const here = STOPS[night - 1]!;
  const straightnessTo = (other: number): number => {
    const { x, y } = STOPS[other - 1] ?? here;
    const [dx, dy] = [x - here.x, y - here.y];
    return (dx * DX[dir] + dy * DY[dir]) / (Math.hypot(dx, dy) || 1);
  };
  const best = straightnessTo(night + 1) >= straightnessTo(night - 1) ? night + 1 : night - 1;
  return straightnessTo(best) > 0.55 ? best : undefined;
}
