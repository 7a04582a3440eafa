/** What mechanics show a stand-in player: no more than the screen shows a person. */
import type { Block } from '../maze/blocks';
import type { Tile } from '../maze/maze';
import type { Lanes } from '../maze/moves';
import type { Actor, Hero } from '../rules/actors';
import type { Speed } from '../rules/units';
import type { World } from '../rules/world';

/** A danger that finds its own way, so all ground in its `range` is given up as it could get there. */
export interface Stalker {
  actor: Actor;
  lanes: Lanes;
  speed: Speed;
  /** In movement points. */
  range: number;
}

/** What there is to see besides heroes, ghosts and sweets. */
export interface Sights {
  /** Tiles that burn, or are marked to be struck. */
  marked: Tile[];
  /** Whatever catches as a ghost does. */
  threats: Actor[];
  stalker?: Stalker;
  /** By index: the ghosts that are worth more for what they carry. */
  laden: number[];
  /** The percentage that all of them are seen to have gained in speed. */
  hurry: number;
}

export interface Rounds {
  /** Those under way. `rest` goes on from the tile ahead of the hero. */
  laps: { rest: Tile[]; length: number; blocks: number; isPrized: boolean }[];
  /** Where another could be begun. */
  rims: Tile[];
}

/** What wins a night that sweets do not. */
export interface Task {
  /** Blocks that it would help to ring now, and that the line will reach round. */
  prizes: readonly Block[];
  /** The longest ring that is called for. Only what a line has beyond that is worth saving. */
  takes: number;
  /** Where it would help to be. */
  goals: readonly Tile[];
  /** Nothing elsewhere is worth going for. */
  keepsTo?(tile: Tile): boolean;
}

/** What a hero might be after, besides sweets. */
export interface Lures {
  /** Things to pick up and carry to a pumpkin. `null` if the night has none, here or anywhere. */
  cargo: { lying: Set<Tile>; carried: number; isRobbed: boolean } | null;
  /** Where going round things pays. It is some work, so it is asked only by those who care. */
  rounds?(): Rounds;
  task?: Task;
  /** The action that gets a hero through danger, while there is one to be had. */
  escape?: string;
  /** How much more has to be banked, where that is how the night is won. */
  toBank?: number;
  /** The way out, once it is open. */
  isExit?(tile: Tile): boolean;
  /** Whether it is too dangerous to stay for more once that is. */
  isHurried: boolean;
}

declare module '../rules/moments' {
  interface Moments {
    show(sights: Sights): void;
    lure(lures: Lures, hero: Hero): void;
    /** In tiles of walking: what a step onto a tile that far off costs besides, if it has a say. */
    tollOf(tile: Tile, distance: number): number | undefined;
    /** Likewise: how long a move takes. */
    timeOf(time: number, hero: Hero, way: number): number;
  }
}

export function sightsOf({ schedule }: World): Sights {
  const sights: Sights = { marked: [], threats: [], laden: [], hurry: 0 };
  for (const show of schedule.show ?? []) show(sights);
  return sights;
}

export function luresFor({ schedule }: World, hero: Hero): Lures {
  const lures: Lures = { cargo: null, isHurried: false };
  for (const lure of schedule.lure ?? []) lure(lures, hero);
  return lures;
}
