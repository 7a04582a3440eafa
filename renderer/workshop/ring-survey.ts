/** What a maze's blocks ask of one hero who loses no wisp. */
import { blocksOf, type Block } from '../maze/blocks';
import { boardOf } from '../maze/board';
import type { Loop } from '../maze/loops';
import { pointAt, TILE, tilesOfKind, type Maze, type Point } from '../maze/maze';
import { waysRound } from '../maze/ways-round';
import { CAPTIVES } from '../mechanics/captives/captives';
import { FREES_UP_TO, sleepersIn } from '../mechanics/rings/hallowing';
import { RINGS } from '../mechanics/rings/rings';
import { SPARE_WISPS } from '../mechanics/spare-wisps/spare-wisps';
import type { NightsPlan } from '../rules/mechanic';
import type { ModeName } from '../runs/catalogue';
import { planOfOwn, ringTuningIn } from '../runs/own-rings';

export interface SurveyedBlock {
  /** `short` is of wisps, even with all that other blocks free. Currents leave no way round one that is `barred`. */
  reach: 'within' | 'short' | 'barred';
  /** The shortest way round it, and the wisps that this takes. Empty and 0 if it is barred. */
  way: Loop;
  takes: number;
  frees: number;
  /** In tiles: a place on its wall for a label. */
  middle: Point;
}

export interface RingFigures {
  blocks: number;
  ringable: number;
  /** What the smallest block takes, whether or not there are so many. `null` if none has a way round. */
  fewestWisps: number | null;
}

export interface RingSurvey extends RingFigures {
  all: SurveyedBlock[];
  /** By tile: its block's place in `all`, or -1. */
  owners: Int32Array;
  /** The maze's own, the spare ones that its objective brings, and all that can be freed. */
  wisps: number;
}

/** Told without doing it. */
export function isSurveyed(maze: Maze): boolean {
  return ringTuningIn(maze) !== undefined;
}

/** `null` for a maze that is played without rings. It may be a draft. `mode` is for one in a pack. */
export function surveyRings(maze: Maze, mode?: ModeName): RingSurvey | null {
  const plan = planOfOwn(maze, mode);
  const tuning = plan && RINGS.tuningIn(plan);
  if (!tuning) return null;
  const board = boardOf(maze);
  const { all: blocks, owners } = blocksOf(board);
  const all = waysRound(board).map((way, place): SurveyedBlock => ({
    reach: way ? 'short' : 'barred',
    way: way ?? [],
    takes: way ? Math.max(1, way.length - tuning.grace) : 0,
    frees: sleepersIn(tuning, blocks[place]!),
    middle: middleOf(maze, blocks[place]!),
  }));

  const smallestFirst = all.filter(({ takes }) => takes > 0).sort((a, b) => a.takes - b.takes);
  let [wisps, ringable] = [wispsWithoutRings(plan), 0];
  for (const block of smallestFirst) {
    if (block.takes > wisps) break;
    block.reach = 'within';
    wisps = Math.min(wisps + block.frees, FREES_UP_TO);
    ringable++;
  }
  const fewestWisps = smallestFirst[0]?.takes ?? null;
  return { blocks: all.length, ringable, fewestWisps, all, owners, wisps };
}

/** Spare ones come only where there is a bed for them. */
function wispsWithoutRings(plan: NightsPlan): number {
  const beds = tilesOfKind(plan.maze, TILE.wisp).length;
  const spared = beds > 0 ? (SPARE_WISPS.tuningIn(plan)?.least ?? 0) : 0;
  const captives = tilesOfKind(plan.maze, TILE.thief).length * (CAPTIVES.tuningIn(plan)?.each ?? 0);
  return Math.max(beds, spared) + captives;
}

/** A label is centred on a patch of wall of one of these sizes. A thin one is taken only if it is much nearer. */
const PATCHES = [1, 2, 3].flatMap((width) =>
  [1, 2, 3].map((height) => ({ width, height, drawback: Math.min(width, height) === 1 ? 2 : 0 })),
);

/** Near its centre of gravity. */
function middleOf(maze: Maze, { tiles }: Block): Point {
  const mean = (axis: keyof Point): number =>
    tiles.reduce((sum, tile) => sum + pointAt(maze, tile)[axis] + 0.5, 0) / tiles.length;
  const centre = { x: mean('x'), y: mean('y') };
  const isWall = (x: number, y: number): boolean => maze.tiles[y * maze.width + x] === TILE.wall;
  let [middle, least] = [centre, Infinity];
  for (const tile of tiles) {
    const { x, y } = pointAt(maze, tile);
    for (const { width, height, drawback } of PATCHES) {
      const spot = { x: x + width / 2, y: y + height / 2 };
      const awkwardness = Math.hypot(spot.x - centre.x, spot.y - centre.y) + drawback;
      let isBetter = awkwardness < least;
      for (let i = 0; isBetter && i < width * height; i++)
        isBetter = isWall(x + (i % width), y + Math.floor(i / width));
      if (isBetter) [middle, least] = [spot, awkwardness];
    }
  }
  return middle;
}
