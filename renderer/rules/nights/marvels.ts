/** The numbers of all that the plain game lacks: wisps, the rules of places, the king, mercy and co-op. */
import { kindAt, type Maze } from '../../maze/maze';
import type { Difficulty } from '../tuning';
import { seconds, type Tenths } from '../units';

export const WISPS = {
  /** Along the trail, from one wisp of a line to the next. */
  spacing: 7 as Tenths,
  /** Sweets are worth once more for every so many in the line. */
  perMultiple: 4,
  /** One wisp goes into a pumpkin this often. The nth is worth n times the points. */
  pourTicks: 4,
  savePoints: 20,
  frightPerWisp: seconds(0.2),
  /** Time stops for a line of this many. */
  surgeFrom: 12,
  surgeTicks: seconds(0.35),
  /** With no pumpkin left to rob it by, a ghost lets go of one wisp this often. */
  slipTicks: seconds(1),
  gatePercent: 70,
  allSweetsPoints: 2000,
};

const PLACES = {
  /** A grave lies quiet, stirs, and then holds, round and round. */
  quietTicks: seconds(1.7),
  stirTicks: seconds(0.8),
  holdTicks: seconds(0.9),
  /** Percentages of an actor's speed. Only ghosts are slowed by corn. */
  currentPercent: 165,
  cornPercent: 70,
  /** A hero stays hidden this long after leaving the corn, but is given away every so often. */
  lingerTicks: seconds(1.2),
  hideTicks: seconds(3),
  /** A revolving door that nobody pushes turns by itself, so that it shuts nobody in for good. */
  doorTicks: seconds(5),
  /** Once every hero has stood still this long, ghosts try from one side after another. */
  patienceTicks: seconds(6),
  prowlTicks: seconds(3.5),
  prowlReach: 80 as Tenths,
};

/** How far a hero's light reaches. Ghosts notice nobody from farther off than that. */
export const DARKNESS = { light: 32 as Tenths, lightPerWisp: 3 as Tenths };

const KING = {
  /** By phase: the wisps that end it, and the time from one attack to the next. */
  wounds: [12, 14, 16],
  attackTicks: [seconds(4), seconds(3.8), seconds(4)],
  warnTicks: seconds(1.5),
  burnTicks: seconds(1),
  /** Time stops as he goes from one phase to the next. */
  rageTicks: seconds(1.4),
  /** A hero who has wisps and no pumpkin to save them in is grown one. */
  regrowTicks: seconds(2),
  points: 5000,
};

/** Only the first few of a night are paid, or they could be farmed. */
const NEAR_MISS = { within: 12 as Tenths, clearAt: 18 as Tenths, points: 100, mostPaid: 10 };

const MERCY = { percent: 35, slowTicks: seconds(0.5), restTicks: seconds(3), slowsHunter: true };

/** For two heroes or more. */
const TOGETHER = {
  /** A caught hero waits this long for a partner, and is then safe for a moment. */
  rescueTicks: seconds(4),
  rescuedSafeTicks: seconds(2),
  rescuePoints: 300,
  /** In a night, or they could be farmed. `null` for every one. */
  mostRescuesPaid: 5 as number | null,
  /** The maze is laid once for each hero: again when this share of the sweets needed is eaten. */
  servingPercent: 85,
  /** Each partner adds this much to the wisps that the king can bear. */
  woundsPercent: 20,
  /** Of a pumpkin's own fright, for two, three and four: they eat so many more of them. */
  frightPercents: [50, 35, 30],
};

export type WispTuning = typeof WISPS;
export type PlaceTuning = typeof PLACES;
export type Darkness = typeof DARKNESS;
export type KingTuning = typeof KING;
export type NearMissTuning = typeof NEAR_MISS;
export type MercyTuning = typeof MERCY;
export type TogetherTuning = typeof TOGETHER;

/** What a maze's tiles add to the tuning. A maze with only the first tiles is the plain game. */
export function marvelsIn(maze: Maze, difficulty: Difficulty) {
  const isPlain = !Array.from(maze.tiles).some((_, tile) => kindAt(maze, tile).since > 1);
  return isPlain ? {} : marvelsOf(maze, difficulty);
}

export function isDark(maze: Maze): boolean {
  const marvels = marvelsIn(maze, 'normal');
  return 'darkness' in marvels && marvels.darkness !== null;
}

export function marvelsOf(maze: Maze, difficulty: Difficulty) {
  return {
    wisps: WISPS,
    places: PLACES,
    darkness: maze.theme?.startsWith('catacombs') ? DARKNESS : null,
    king: KING,
    nearMiss: NEAR_MISS,
    mercy: difficulty === 'nightmare' ? null : MERCY,
    together: TOGETHER,
    leastLives: 3,
    bitePoints: [200, 400, 800, 1600, 3200],
    biteFreezeTicks: seconds(0.25),
    readyTicks: seconds(0.8),
  };
}
