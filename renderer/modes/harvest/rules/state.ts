/** What Harvest adds to the shared state. A parcel is a tile. */
import type { Maze, Tile } from '../../../maze/maze';
import type { Occupancy } from '../../../rules/occupancy';
import type { SavedWorld } from '../../../rules/saving';
import type { Ticks } from '../../../rules/units';
import type { World } from '../../../rules/world';
import type { BuildingKind, GoalName, Goods, Seam, Upgrade } from './kinds';
import type { HarvestTuning } from './tuning';

/** The countryside as it was at dusk. It never changes, so copies of a game share it. */
export interface Land {
  readonly maze: Maze;
  /** One digit a parcel: an index into `SCENERIES`. */
  readonly scenery: string;
  /** One digit a parcel: how rich the seam is there. Secret until probed: see `knownDeposit`. */
  readonly grades: Readonly<Record<Seam, string>>;
  readonly beacons: readonly Tile[];
  /** In the order in which they wake. */
  readonly crypts: readonly Tile[];
}

/** Everyone walks straight through a building, so none can cut off any part of the land. */
export interface Building {
  kind: BuildingKind;
  tile: Tile;
  paid: Goods;
  /** An extractor's work towards its next unit; a planter's or lantern's seconds to go. */
  progress: number;
  /** Brought up, and waiting to be collected. */
  held: number;
  /** The index of the ghost that has stopped it. */
  hauntedBy: number | null;
}

/** What a ghost is about. Times are on the play clock. */
export interface Agenda {
  mood: 'strolling' | 'sulking' | 'chasing' | 'questing' | 'raiding';
  until: Ticks;
  /** Where it is going, unless it is chasing. */
  tile: Tile;
}

/** Where a raider will rise, and what it will make for. */
export interface Rift {
  tile: Tile;
  target: Tile;
}

export interface Raid {
  /** Empty once it has struck. */
  rifts: Rift[];
  /** On the play clock. */
  strikesAt: Ticks;
  /** Extractors wrecked. */
  losses: number;
}

/** Always on a flight, if only from a parcel to itself. Times are on the play clock. */
export interface Courier {
  from: Tile;
  to: Tile;
  leftAt: Ticks;
  /** With a thief: when its load will be lost. */
  landsAt: Ticks;
  load: { seam: Seam; amount: number } | null;
  /** The index of the ghost that it trails after. */
  thief: number | null;
}

export interface Finale {
  /** A percentage. */
  blaze: number;
  embers: Tile[];
  /** On the play clock. */
  nextWaveAt: Ticks;
}

export interface Sample extends Goods {
  clock: Ticks;
  lit: number;
}

export interface HarvestPlan extends Land {
  readonly tuning: HarvestTuning;
}

interface HarvestState {
  /** By parcel: 1 once it has been analysed. */
  discovered: number[];
  /** How far below its first amount a seam is, for the few parcels where it is. */
  drained: Record<Seam, Record<Tile, number>>;
  /** Shared by all the heroes. */
  stock: Goods;
  /** Oldest first. */
  buildings: Building[];
  /** The beacons that burn, in the order of lighting. */
  lit: Tile[];
  upgrades: Upgrade[];
  couriers: Courier[];
  /** From its warning until its last raider has gone. */
  raid: Raid | null;
  /** While the last beacon smoulders. */
  finale: Finale | null;

  /** By ghost. */
  agendas: Agenda[];
  /** On the play clock. */
  nextHauntAt: Ticks;

  /** Over the whole night. */
  tally: {
    built: Record<BuildingKind, number>;
    collected: Record<Seam, number>;
    pumpkinsGrown: number;
    hauntsEnded: number;
    raidsRepelled: number;
    trips: number;
  };
  goalsMet: GoalName[];
  /** The stock every few seconds, at the end and perhaps as it changes, for the plot. */
  history: Sample[];
}

export interface SavedHarvest extends SavedWorld, Omit<HarvestState, 'discovered'> {
  /** A digit a parcel. */
  discovered: string;
}

export interface Harvest extends World, HarvestState {
  land: Land;
  tuning: HarvestTuning;
  occupancy: Occupancy;
  /** The light of lanterns and beacons. */
  dread: Uint16Array;
  /** The same objects as in `buildings`, by parcel. */
  sites: Map<Tile, Building>;
}
