/** A mechanic is one rule on top of the core. It is on in a night whose plan lists it. */
import type * as z from 'zod/mini';
import type { TileKind } from '../maze/maze';
import type { Listing, Moments, Setting } from './moments';
import type { SavedWorld } from './saving';
import type { Snapshot } from './snapshot';
import type { Tuning } from './tuning';
import type { Active, NightPlan, World } from './world';

export interface NightsPlan extends NightPlan, Setting {}

export interface SavedNights extends SavedWorld {
  /** By id, for those that have a state. */
  mechanics: Record<string, unknown>;
}

/** A stored state beside its plan. */
export interface Stored<T, S> {
  plan: NightsPlan;
  saved: SavedNights;
  tuning: T;
  state: S;
}

/** What a mechanic does at each moment. It is handed itself first. */
export type Acts<T, S> = {
  [Name in keyof Moments]?: (
    self: Active<T, S>,
    ...given: Parameters<Moments[Name]>
  ) => ReturnType<Moments[Name]>;
};

interface Definition<T, S> {
  /** Plans and stored states name it by this, so it never changes. */
  id: string;
  /** Its bounds keep a forged plan from making a tick slow. */
  tuning: z.ZodMiniType<T>;
  usual: NoInfer<T>;
  /** Plain data that survives JSON. `atDusk` is given the last night's, if it was on in that. */
  state?: {
    schema: z.ZodMiniType<S>;
    atDusk(world: World, lastNight: NoInfer<S> | undefined): NoInfer<S>;
  };
  /** A schema sees one field at a time. This says of each whether it agrees with all the rest. */
  fit?(stored: Stored<NoInfer<T>, NoInfer<S>>): Record<string, boolean>;
  /** Those that have to be on with it. */
  needs?: readonly { id: string }[];
  /** It reshapes the whole night, so only a mode that is built on it may list it. */
  isLeading?: boolean;
  /** The tiles that do nothing without it. A player's maze that has one is played with it. */
  tiles?: readonly TileKind[];
  /** What it answers to as a command's `action`. */
  actions?: readonly string[];
  on: Acts<NoInfer<T>, NoInfer<S>>;
  /** What it adds to the public view of a game. */
  snapshot?(self: Active<NoInfer<T>, NoInfer<S>>): Partial<Snapshot> | object;
}

export interface Mechanic<T, S> extends Definition<T, S> {
  /** Its line in a plan's `mechanics`. */
  listed(changes?: Partial<T>): Listing;
  /** `undefined` while it is off. */
  in(world: Pick<World, 'active'>): Active<T, S> | undefined;
  /** For whatever `needs` it. */
  of(world: Pick<World, 'active'>): Active<T, S>;
  tuningIn(setting: Pick<Setting, 'mechanics'>): T | undefined;
  stateIn(saved: SavedNights): S | undefined;
  /** The setting with its tuning changed, if it is on. */
  tuned<Of extends Setting>(setting: Of, change: (tuning: T) => Partial<T>): Of;
}

/** Each is only ever handed its own tuning and state, which a list of all of them cannot say. */
// oxlint-disable-next-line typescript/no-explicit-any
export type AnyMechanic = Mechanic<any, any>;

export function defineMechanic<T extends object, S = undefined>(
  definition: Definition<T, S>,
): Mechanic<T, S> {
  const { id, usual } = definition;
  const mechanic: Mechanic<T, S> = {
    ...definition,
    listed: (changes) => ({ [id]: { ...usual, ...changes } }),
    in: ({ active }) => active[id] as Active<T, S> | undefined,
    of(world) {
      const self = mechanic.in(world);
      if (!self) throw new Error(`The mechanic "${id}" is not on.`);
      return self;
    },
    tuningIn: ({ mechanics }) => mechanics[id] as T | undefined,
    stateIn: ({ mechanics }) => mechanics[id] as S | undefined,
    tuned(setting, change) {
      const tuning = mechanic.tuningIn(setting);
      return tuning ? withMechanics(setting, { [id]: { ...tuning, ...change(tuning) } }) : setting;
    },
  };
  return mechanic;
}

/** For a state that is made at dusk, before the mechanic is on. */
export function plannedTuning<T, S>({ plan }: World, mechanic: Mechanic<T, S>): T {
  return mechanic.tuningIn(plan as NightsPlan)!;
}

export function withTuning<S extends Setting>(setting: S, changes: Partial<Tuning>): S {
  return { ...setting, tuning: { ...setting.tuning, ...changes } };
}

export function withMechanics<S extends Setting>(setting: S, more: Listing): S {
  return { ...setting, mechanics: { ...setting.mechanics, ...more } };
}

export function without<S extends Setting>(setting: S, ...gone: { id: string }[]): S {
  const kept = Object.entries(setting.mechanics).filter(([id]) => !gone.some((it) => it.id === id));
  return { ...setting, mechanics: Object.fromEntries(kept) };
}
