/**
 * How often the `expert` pilot earns each medal of Arcade on Normal, by night. A feat should be done
 * in 10 to 40 games of 100. The figures of the cleared games show what another mark would give.
 *
 *     node scripts/run-typescript.js tests/balance/medals.ts [GAMES] [NIGHT…]
 */
import { bundled } from '../bench/bundled';
import { FIRST_SEEDS, seedsFrom } from './seeds';

const GOAL = { least: 10, most: 40 };
const CENTILES = [0, 10, 25, 50, 75, 90, 100];

const { FEATS, NIGHT_IDS, medalsOn, playForMedals } = await bundled(
  'tests/balance/watch-medals.ts',
);
const [count = 40, ...asked] = process.argv.slice(2).map(Number);

for (const night of asked.length > 0 ? asked : seedsFrom(1)(NIGHT_IDS.length)) {
  const id = NIGHT_IDS[night - 1];
  const games = seedsFrom(FIRST_SEEDS.tuning)(count).map((seed) =>
    playForMedals({ night, seed, pilot: 'expert' }),
  );
  const rateOf = (medal) =>
    Math.round((100 * games.filter(({ medals }) => medals.includes(medal)).length) / count);
  const figures = games.flatMap(({ figure }) => figure ?? []).sort((a, b) => a - b);
  const spread = CENTILES.map((it) => figures[Math.round(((figures.length - 1) * it) / 100)]);
  const isOff = rateOf('feat') < GOAL.least || rateOf('feat') > GOAL.most;
  console.log(
    [
      isOff ? '!' : ' ',
      `${night} ${id}`.padEnd(24),
      FEATS[id].join(' ').padEnd(19),
      ...medalsOn(night).map((medal) => `${medal} ${String(rateOf(medal)).padStart(3)}% `),
      `centiles ${CENTILES.join('/')}: ${spread.join(' ')}`,
    ].join(' '),
  );
}
