/** Each moon after the first adds one hardship to all those before it. Its words are `moon.ID`, made from its amount. */
const MOONS = [
  /** A percentage on the pedlar's prices. */
  { id: 'dear', amount: 25 },
  /** A percentage off a pumpkin's fright. */
  { id: 'rotten', amount: 30 },
  /** A percentage on the ghosts' speed. */
  { id: 'swift', amount: 6 },
  /** A percentage on the points that earn a life. */
  { id: 'mean', amount: 50 },
  /** More rings to fell a keeper. */
  { id: 'stubborn', amount: 3 },
  /** A percentage off what a night can add to the purse. */
  { id: 'lean', amount: 25 },
  /** More ghosts, on every night but a keeper's. */
  { id: 'crowded', amount: 1 },
  /** A percentage on a keeper's speed. */
  { id: 'wrathful', amount: 8 },
  /** Fewer lives for felling a keeper. */
  { id: 'merciless', amount: 1 },
] as const;

export type MoonHardship = (typeof MOONS)[number];

export const LAST_MOON = MOONS.length + 1;

/** The moon's own is the last. */
export const hardshipsOf = (moon: number): MoonHardship[] => MOONS.slice(0, moon - 1);

/** 0 under a moon that has not that hardship. */
export function amountUnder(moon: number, id: MoonHardship['id']): number {
  return hardshipsOf(moon).find((it) => it.id === id)?.amount ?? 0;
}
