/** What a mode's games have come to, all told. The mode names the entries, and the records only keep them. */
export interface Almanac {
  /** What has been met or earned. None is ever taken out. */
  marks: string[];
  /** The most that each has come to in one game. */
  bests: Record<string, number>;
  /** By seed, so that a game counts once however often it is carried on, raced or restored. */
  nightsWon: Record<string, number>;
}

export function nightsWonIn({ nightsWon }: Almanac): number {
  return Object.values(nightsWon).reduce((sum, nights) => sum + nights, 0);
}
