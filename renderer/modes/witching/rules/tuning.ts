/** The numbers of the hour, and what each bell can bring. */
import { TILE, type TileKind } from '../../../maze/maze';
import { seconds } from '../../../rules/units';

export const HOUR = {
  /** A bell ends each stretch, and midnight the last. */
  stretchTicks: seconds(60),
  /** The end of the hour, in which no line can be robbed. */
  frenzyTicks: seconds(30),

  /** A quarter is cleared with this many sweets to go, so that nobody has to go back for scraps. */
  lastSweets: 14,
  /** From then until it regrows. */
  crumbleTicks: seconds(1.8),
  frenzyCrumbleTicks: seconds(1.2),
  /** No wall rises under a hero until it has waited this much longer. The hero is then moved aside. */
  patienceTicks: seconds(2),
  shovedSafeTicks: seconds(1),
  /** Times the tempo. */
  quarterPoints: 100,
  /** For a ghost that a wall rises under. */
  burialPoints: 500,

  /** In each new quarter. */
  wispsPerQuarter: 8,
  frenzyWisps: 11,
  /** In every quarter, as the frenzy begins. */
  showerWisps: 3,
  /** Over all quarters and lines. No more wake until some are saved. */
  mostWisps: 110,

  /** The nth wisp of a save adds n to the momentum. The tempo runs from 1 to `topTempo`. */
  momentumPerTempo: 200,
  topTempo: 10,
  /** Each step of it adds this much to everyone's speed. */
  percentPerTempo: 3,
  percentLostIfCaught: 20,
  /** A hero who is caught gets up on the spot after this long. */
  downTicks: seconds(1.5),
};

export type HourTuning = typeof HOUR;

/** By twist, the tiles that it wakes in every quarter. */
export const TWISTS = {
  ghost: [],
  darkness: [],
  graves: [TILE.grave],
  corn: [TILE.corn],
  doors: [TILE.revolvingDoor],
  currents: [TILE.currentUp, TILE.currentLeft, TILE.currentDown, TILE.currentRight],
} satisfies Record<string, TileKind[]>;

export type Twist = keyof typeof TWISTS;

export const BELLS = 4;
