import { clearedIn, meanOf, NIGHTS, watch } from './pilots';

const SEEDS_A_NIGHT = 16;

const nightsOf = (players) =>
  NIGHTS.map((night) => watch({ mode: 'arcade', night, players }, SEEDS_A_NIGHT));
const lengthOf = (games) =>
  meanOf(
    games.filter(({ isCleared }) => isCleared),
    ({ clock }) => clock,
  );

/** Arcade, with `regular` in every seat. */
export async function* togetherFigures() {
  const alone = nightsOf(1);
  for (const players of [2, 3, 4]) {
    const nights = nightsOf(players);
    const all = nights.flat();
    yield {
      label: `${players} players: a night's length to one's, %`,
      value: (100 * lengthOf(all)) / lengthOf(alone.flat()),
      atLeast: 70,
    };
    yield {
      label: `${players} players: likewise, on the shortest night`,
      value: Math.min(...nights.map((games, i) => (100 * lengthOf(games)) / lengthOf(alone[i]))),
      atLeast: 70,
    };
    yield {
      label: `${players} players: nights cleared, points above one's`,
      value: clearedIn(all) - clearedIn(alone.flat()),
      atLeast: -10,
      atMost: 10,
    };
    yield {
      label: `${players} players: rescues a night`,
      value: meanOf(all, ({ rescues }) => rescues),
      atLeast: 0.5,
    };
  }
}
