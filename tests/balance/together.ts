import { estimate, meanOf } from './estimate';
import { clearedIn, GATHER_NIGHTS, isCleared, watchNights } from './pilots';

const SEEDS_A_NIGHT = 30;
/** By the number of players. */
const KNOWN_EASIER_BY = { 2: 10.8, 3: 13.1, 4: 12.6 };
const KNOWN_SHORTEST = { 3: 67.1, 4: 64.2 };

const lengthOf = (games) => meanOf(games.filter(isCleared), ({ clock }) => clock);
const lengthTo = (games, others) => (100 * lengthOf(games)) / lengthOf(others);

/** Arcade's nights of gathering, with `regular` in every seat. */
export async function* togetherFigures(seeds) {
  const nightsOf = (players) =>
    watchNights(seeds(SEEDS_A_NIGHT), { mode: 'arcade', players }, GATHER_NIGHTS);
  const alone = nightsOf(1);
  for (const players of [2, 3, 4]) {
    const nights = nightsOf(players);
    yield {
      label: `${players} players: a night's length to one's, %`,
      ...estimate((draw) => lengthTo(nights.flatMap(draw), alone.flatMap(draw))),
      atLeast: 70,
    };
    yield {
      label: `${players} players: likewise, on the shortest night`,
      ...estimate((draw) => Math.min(...nights.map((it, i) => lengthTo(draw(it), draw(alone[i]))))),
      atLeast: 70,
      knownAt: KNOWN_SHORTEST[players],
    };
    yield {
      label: `${players} players: nights cleared, points above one's`,
      ...estimate((draw) => clearedIn(nights.flatMap(draw)) - clearedIn(alone.flatMap(draw))),
      atLeast: -10,
      atMost: 10,
      knownAt: KNOWN_EASIER_BY[players],
    };
    yield {
      label: `${players} players: rescues a night`,
      ...estimate((draw) => meanOf(nights.flatMap(draw), ({ rescues }) => rescues)),
      atLeast: 0.5,
    };
  }
}
