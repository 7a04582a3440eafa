/** The numbers of the hour, and what each bell can bring. */
import { TILE, type TileKind } from '../../../maze/maze';
import { seconds } from '../../../rules/units';

export const HOUR = {
  /** A bell ends each stretch, and midnight the last. */
  stretchTicks: seconds(60),
  /** The end of the hour, in which no line can be robbed. */
  frenzyTicks: seconds(30),

  /** From a quarter's last sweet until it regrows. */
  crumbleTicks: seconds(2.2),
  frenzyCrumbleTicks: seconds(1.2),
  /** No wall rises under a hero until it has waited this much longer. The hero is then moved aside. */
  patienceTicks: seconds(2),
  shovedSafeTicks: seconds(1),
  /** Times the tempo. */
  quarterPoints: 400,
  /** For a ghost that a wall rises under. */
  burialPoints: 500,

  /** In a new quarter, by stretch. */
  wispsPerQuarter: [4, 5, 6, 7, 8],
  frenzyWisps: 13,
  /** Over all quarters and lines. No more wake until some are saved. */
  mostWisps: 110,

  /** The tempo runs from 1 to `topTempo`, and rises for every so many wisps saved. */
  wispsPerTempo: 10,
  topTempo: 10,
  /** Each step of it adds this much to everyone's speed. */
  percentPerTempo: 4,
  tempoLostIfCaught: 1,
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
