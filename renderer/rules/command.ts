import type { Direction } from '../maze/direction';

export const MAX_PLAYERS = 4;

/** A player's number, from 0. */
export type Seat = number;

export const ROLES = ['hero', 'ghost'] as const;
export type Role = (typeof ROLES)[number];

/** The `action` of the Special button. */
export const SPECIAL = 'special';

/** The `action` that picks from an offer, by place. */
export const PICKS = Array.from({ length: 48 }, (_, place) => `pick-${place + 1}`);

/** All that the rules ever learn of a player: one of these each tick. */
export interface Command {
  /** The direction being held. */
  readonly dir?: Direction;
  /** The other half of a diagonal. */
  readonly alsoDir?: Direction;
  /** Where there is both a leap and a way down, go down. */
  readonly descends?: boolean;
  /** Stop at the next centre. */
  readonly halts?: boolean;
  /** One of the engine's own `actions`. The core passes over it. */
  readonly action?: string;
  /** Takes the seat, if it is free. */
  readonly join?: Role;
  /** With `join`: the seat's earlier points are not this player's. They stay in the team's score. */
  readonly isNewcomer?: boolean;
  /** Neither this nor `join` is remembered: one that has to wait for a catch is to be sent again. */
  readonly leave?: boolean;
}

/** By seat. No entry is the same as an empty command. */
export type Commands = readonly (Command | undefined)[];

/** The lowest seat that picks decides. If none does, it is the first on offer. */
export function pickedIn<T>(commands: Commands, offer: readonly T[]): T | undefined {
  if (offer.length === 0) return undefined;
  const picks = commands.map((it) => offer[PICKS.indexOf(it?.action ?? '')]);
  return picks.find((it) => it !== undefined) ?? offer[0];
}
