/** What a generated town is asked to be. */

export const PLACES = ['graveyard', 'patch', 'manor', 'marsh', 'catacombs', 'hallows'] as const;
export const ERRANDS = ['gather', 'hallow', 'rescue', 'escort', 'outrun', 'keeper'] as const;
export type Place = (typeof PLACES)[number];
export type Errand = (typeof ERRANDS)[number];

export interface TownOrder {
  seed: number;
  place: Place;
  errand: Errand;
  size: 1 | 2 | 3;
  /** Two to six start marks, of G, S, N and M. */
  ghosts: string;
}

/** The last keeper sits on a throne, in a square where the crypt would be. */
export function hasThrone({ place, errand }: TownOrder): boolean {
  return place === 'hallows' && errand === 'keeper';
}

/** Thieves are ghosts too, and the crypt's must come before them in reading order. */
export function hasCryptOnTop(order: TownOrder): boolean {
  return hasThrone(order) || order.errand === 'rescue';
}
