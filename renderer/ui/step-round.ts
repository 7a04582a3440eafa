/** The item so many places on from `current`, going round past either end. */
export function stepRound<T>(items: readonly T[], current: T, by: number): T {
  return items.at((items.indexOf(current) + by) % items.length)!;
}
