/** The mazes that tag is played in, and the plan of a match in one. */
import { shippedMazes } from '../../formats/shipped-mazes';
import { scrolls, TILE, tilesOfKind, type Maze, type TileKind } from '../../maze/maze';
import type { Problem } from '../../maze/problem';
import { FEWEST_PLAYERS } from '../../mechanics/tag/state';
import { TAG } from '../../mechanics/tag/tag';
import { WISPS } from '../../mechanics/wisps/wisps';
import type { NightsPlan } from '../../rules/mechanic';
import type { Difficulty } from '../../rules/tuning';
import { seconds, type Speed } from '../../rules/units';
import { tuningFor } from '../pace';
import { calledForBy, listing } from '../plans';

const files = import.meta.glob<string>('../../../assets/mazes/versus/*.hmaze', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** In the order of their file names. A match's night is its arena's number. */
export const ARENAS: readonly Maze[] = shippedMazes(files);

/** Everyone's. A difficulty can favour nobody here, so it is only the pace. */
const SPEEDS: Record<Difficulty, Speed> = { gentle: 620, normal: 750, nightmare: 900 };

/** By the number of players: with fewer, each is the hero for longer. */
const TARGETS: Record<number, number> = { 2: 25_000, 3: 15_000, 4: 12_000 };

/** Tag has no objective, no ghosts but its players and nowhere to hide, and bars no door to a player. */
const STAND_INS: Partial<Record<string, TileKind>> = {
  [TILE.gate]: TILE.floor,
  [TILE.corn]: TILE.floor,
  [TILE.revolvingDoor]: TILE.floor,
  [TILE.king]: TILE.wall,
  [TILE.shrine]: TILE.wall,
  // Its den is out in the maze, and no crypt.
  [TILE.thief]: TILE.floor,
  [TILE.elder]: TILE.floor,
  [TILE.gloom]: TILE.floor,
  [TILE.snip]: TILE.ghostStart,
  [TILE.snuffer]: TILE.ghostStart,
  [TILE.miser]: TILE.ghostStart,
};
/** A maze with no wisps gets one in place of every so many sweets. */
const SOWING = { every: 8, most: 40 };

/** The players go their own ways, so they cannot share a view that scrolls. */
export function faultIn(maze: Maze): Problem | undefined {
  const { width, height } = maze;
  return scrolls(maze) ? { key: 'problem.tooBigForTag', values: { width, height } } : undefined;
}

/** Any maze, with what tag needs and without what it has no use for. */
export function arenaOf(maze: Maze): Maze {
  const marks = Array.from(maze.tiles, (mark) => STAND_INS[mark] ?? mark);
  const sweets = tilesOfKind(maze, TILE.sweet);
  if (!marks.includes(TILE.wisp)) {
    const every = Math.max(SOWING.every, Math.ceil(sweets.length / SOWING.most));
    for (let i = every >> 1; i < sweets.length; i += every) marks[sweets[i]!] = TILE.wisp;
  }
  if (!marks.includes(TILE.pumpkin) && sweets.length > SOWING.every)
    for (const tile of [sweets[0]!, sweets.at(-1)!]) marks[tile] = TILE.pumpkin;
  return { ...maze, tiles: marks.join('') };
}

export function targetFor(players: number): number {
  return TARGETS[Math.max(FEWEST_PLAYERS, players)]!;
}

export function planOf(brought: Maze, difficulty: Difficulty, players: number): NightsPlan {
  const maze = arenaOf(brought);
  return {
    maze,
    tuning: {
      ...tuningFor(1, 'normal'),
      heroSpeed: SPEEDS[difficulty],
      ghostSpeed: SPEEDS[difficulty],
      // Players steer them all, and they come and go.
      ghostKinds: ['grim'],
      frightTicks: seconds(4),
      bitePoints: [200, 300, 400],
      readyTicks: seconds(2.5),
      biteFreezeTicks: 0,
    },
    mechanics: {
      ...listing(...calledForBy(maze)),
      ...WISPS.listed({
        surgeTicks: 0,
        savePoints: 10,
        frightPerWisp: seconds(0.1),
        areSavedAtEnd: false,
      }),
      ...TAG.listed({ target: targetFor(players) }),
    },
  };
}
