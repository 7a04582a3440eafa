/** The mazes that tag is played in, and the plan of a match in one. */
import { shippedMazes } from '../../formats/shipped-mazes';
import { blocksOf } from '../../maze/blocks';
import { boardOf } from '../../maze/board';
import { scrolls, TILE, tilesOfKind, type Maze, type TileKind } from '../../maze/maze';
import type { Problem } from '../../maze/problem';
import { CURRENTS } from '../../mechanics/currents/currents';
import { TURF } from '../../mechanics/turf/turf';
import { RINGS } from '../../mechanics/rings/rings';
import { FEWEST_PLAYERS } from '../../mechanics/tag/state';
import { TAG } from '../../mechanics/tag/tag';
import { MOST_WISPS } from '../../mechanics/wisps/state';
import { WISPS } from '../../mechanics/wisps/wisps';
import { withMechanics, withTuning, type NightsPlan } from '../../rules/mechanic';
import type { Difficulty } from '../../rules/tuning';
import { seconds, STEPS_PER_TILE, type Speed, type Ticks } from '../../rules/units';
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

/** Of plain tag, by the number of players: with fewer, each is the hero for longer. */
const TARGETS: Record<number, number> = { 2: 25_000, 3: 15_000, 4: 12_000 };

interface Party {
  target: number;
  wingsFrom: number;
  wingsPercent: number;
  hungerTicks: Ticks;
  candleTicks: Ticks;
  lastCandlePoints: number;
}

/** Likewise for ground. A lone ghost has the chase and the candles to itself, and needs more of each. */
const PARTIES: Record<number, Party> = {
  2: {
    target: 96_000,
    wingsFrom: 400,
    wingsPercent: 122,
    hungerTicks: seconds(0.5),
    candleTicks: seconds(3.25),
    lastCandlePoints: 300,
  },
  3: {
    target: 60_000,
    wingsFrom: 1500,
    wingsPercent: 112,
    hungerTicks: seconds(1),
    candleTicks: seconds(6),
    lastCandlePoints: 200,
  },
  4: {
    target: 48_000,
    wingsFrom: 2500,
    wingsPercent: 108,
    hungerTicks: seconds(1.5),
    candleTicks: seconds(8),
    lastCandlePoints: 150,
  },
};

/** To be played for ground: so many blocks, with rims of no more than so many tiles. */
const ENOUGH = { blocks: 6, rim: 18 };
/** What all of an arena's blocks pay in a second, at first. A vast one is never all held, so only some of it counts. */
const TOWN = { rent: 350, mostTiles: 240 };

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

/** Whether an arena has enough blocks that a line can go round. One that has not is played as plain tag. */
export function hasTurf(arena: Maze): boolean {
  const { all } = blocksOf(boardOf(arena));
  return all.filter(({ rim }) => rim.length <= ENOUGH.rim).length >= ENOUGH.blocks;
}

export function targetFor(isForTurf: boolean, players: number): number {
  const party = Math.max(FEWEST_PLAYERS, players);
  return isForTurf ? PARTIES[party]!.target : TARGETS[party]!;
}

export function planOf(brought: Maze, difficulty: Difficulty, players: number): NightsPlan {
  const maze = arenaOf(brought);
  const isForTurf = hasTurf(maze);
  const plan = planOfTag(maze, difficulty, targetFor(isForTurf, players));
  return isForTurf ? forTurf(plan, players) : plan;
}

function planOfTag(maze: Maze, difficulty: Difficulty, target: number): NightsPlan {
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
      ...TAG.listed({ target }),
    },
  };
}

/** Blocks are what pays, so all that a hero can earn without them is worth less. */
function forTurf(plan: NightsPlan, players: number): NightsPlan {
  const { wingsFrom, wingsPercent, hungerTicks, candleTicks, lastCandlePoints } =
    PARTIES[Math.max(FEWEST_PLAYERS, players)]!;
  const { all } = blocksOf(boardOf(plan.maze));
  const area = all.reduce((sum, { tiles }) => sum + tiles.length, 0);
  const rent = Math.round((100 * TOWN.rent) / Math.min(area, TOWN.mostTiles));
  // At a current's usual speed, a hero in a whirlpool would never be caught.
  const calmed = CURRENTS.tuned(plan, () => ({ percent: 135 }));
  return withMechanics(withTuning(calmed, { bitePoints: [100, 200, 300] }), {
    ...WISPS.listed({
      ...WISPS.tuningIn(plan),
      spacing: STEPS_PER_TILE,
      perMultiple: MOST_WISPS,
      savePoints: 2,
      surgeFrom: 20,
      frightPerWisp: seconds(0.05),
    }),
    ...RINGS.listed({
      onlyLights: true,
      // One lamp to a block, since a row of them would pass for candles.
      rimPerSleeper: 100,
      // Only a ghost who is on the ring or inside it is bitten.
      flash: { least: 8, perTile: 0, most: 8 },
      surgeTicks: seconds(0.4),
    }),
    ...TAG.listed({
      ...TAG.tuningIn(plan),
      holdPoints: 20,
      theftPoints: 20,
      sendsHome: true,
      packPercents: [108, 92, 82],
      hungerTicks,
      mostHunger: 35,
      rechargeTicks: seconds(8),
      helpedRechargeTicks: seconds(6),
      helpFromPoints: wingsFrom,
      helpPercent: wingsPercent,
      pumpkinTicks: seconds(20),
      wispTicks: seconds(0.25),
      mostKept: 3,
    }),
    ...TURF.listed({ rent, candleTicks, lastCandlePoints }),
  });
}
