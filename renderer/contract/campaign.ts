import type { Maze } from '../maze/maze';
import type { Remark } from '../text/remark';

export interface Night {
  /** Records, the story and its title's key go by this, so once released it never changes. */
  id: string;
  /** None if it stands for generated nights. */
  maze?: Maze;
  /** What earns its own medal, if it has one. */
  feat?: Remark;
  /** Whether a player who cannot clear it may go on to the next. */
  mayBePassed?: boolean;
}

/** Nights that are unlocked one by one, in order. Games count them from 1. */
export type Campaign = readonly Night[];

export function mazesOf(campaign: Campaign): Maze[] {
  return campaign.flatMap(({ maze }) => maze ?? []);
}
