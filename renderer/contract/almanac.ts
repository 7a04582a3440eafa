/** What a mode's games have come to, all told. The mode names the entries, and the records only keep them. */
export interface Almanac {
  /** What has been met or earned. None is ever taken out. */
  marks: string[];
  /** The most that each has come to in one game. */
  bests: Record<string, number>;
  /** By seed, so that a game counts once however often it is carried on, raced or restored. */
  nightsWon: Record<string, number>;
}

type Counts = Record<string, number>;

/** Under each name that either has. */
export function higherOf(a: Counts, b: Counts): Counts {
  const higher = new Map(Object.entries(a));
  for (const [name, count] of Object.entries(b))
    higher.set(name, Math.max(count, higher.get(name) ?? 0));
  return Object.fromEntries(higher);
}

export function nightsWonIn({ nightsWon }: Almanac): number {
  return Object.values(nightsWon).reduce((sum, nights) => sum + nights, 0);
}
