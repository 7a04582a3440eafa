import { USUAL_MEDALS } from '../../renderer/contract/medals';
import { CHOSEN_BUILDS } from '../../renderer/rules/builds';
import { TICKS_PER_SECOND } from '../../renderer/rules/units';
import { bundled } from '../bench/bundled';
import { estimate, leastOf, meanOf, shareOf } from './estimate';
import { clearedIn, isCleared } from './pilots';

const NIGHTS = [1, 2, 3, 4, 5, 6, 7, 8];
const SEEDS = 100;
/** For the figures that only guard the other difficulties. */
const FEWER_SEEDS = 20;

const clearRateOf = (nights) => clearedIn(nights.flat());
/** Night by night, or a build would look quick for failing the long ones. */
const secondsOf = (nights) =>
  meanOf(nights, (games) => meanOf(games.filter(isCleared), (it) => it.clock / TICKS_PER_SECOND));

export async function* rooftopsFigures(seeds) {
  const { watchRoofs } = await bundled('tests/balance/watch-roofs.ts');
  /** By build, then by night, then by seed. */
  const watch = (count, options?) =>
    CHOSEN_BUILDS.map((build) =>
      NIGHTS.map((night) =>
        seeds(count).map((seed) => watchRoofs({ night, build, seed, ...options })),
      ),
    );
  const builds = watch(SEEDS);
  const over = (figureOf, games = builds) =>
    estimate((draw) => figureOf(games.map((nights) => nights.map(draw))));

  for (const [i, build] of CHOSEN_BUILDS.entries()) {
    const label = (words) => `As ${build}: ${words}`;
    for (const night of NIGHTS)
      yield {
        label: label(`night ${night} cleared, %`),
        ...shareOf(builds[i][night - 1], isCleared),
      };
    yield { label: label('all nights cleared, %'), ...over((all) => clearRateOf(all[i])) };
    yield { label: label('seconds to clear a night'), ...over((all) => secondsOf(all[i])) };
    const leadOn = (all, night) => {
      const cleared = all.map((nights) => clearedIn(nights[night - 1]));
      return cleared[i] - Math.max(...cleared.toSpliced(i, 1));
    };
    yield {
      label: label('lead over the others on its best night, points'),
      ...over((all) => Math.max(...NIGHTS.map((night) => leadOn(all, night)))),
      above: 0,
    };
  }
  yield {
    label: 'Spread of the builds’ clear rates, points',
    ...over((all) => Math.max(...all.map(clearRateOf)) - Math.min(...all.map(clearRateOf))),
    atMost: 15,
    knownAt: 15.4,
  };
  yield {
    label: 'Time that nimble saves on the next quickest, %',
    ...over((all) => {
      const [nimble, ...others] = all.map(secondsOf);
      return 100 * (1 - nimble / Math.min(...others));
    }),
    atLeast: 10,
  };
  const perDeath = (field) =>
    over((all) => {
      const hunted = all.flatMap((nights) => nights.slice(1).flat());
      return (100 * meanOf(hunted, (it) => it[field])) / meanOf(hunted, ({ deaths }) => deaths);
    });
  yield {
    label: 'Deaths by the werewolf on his nights, %',
    ...perDeath('maulings'),
    atLeast: 20,
    atMost: 40,
  };
  yield { label: 'Deaths under his landing, likewise, %', ...perDeath('pouncesLanded') };

  const medalShares = NIGHTS.flatMap((night) => {
    const games = builds.flatMap((nights) => nights[night - 1]);
    return USUAL_MEDALS.map((medal) => shareOf(games, ({ medals }) => medals.includes(medal)));
  });
  yield { label: 'Games that earn the rarest medal, %', ...leastOf(medalShares), atLeast: 1 };

  const worstBuild = (options) =>
    over((all) => Math.min(...all.map(clearRateOf)), watch(FEWER_SEEDS, options));
  yield {
    label: 'Novice on Gentle: nights cleared by the worst build, %',
    ...worstBuild({ pilot: 'novice', difficulty: 'gentle' }),
    atLeast: 70,
  };
  yield {
    label: 'Expert on Nightmare: likewise, %',
    ...worstBuild({ pilot: 'expert', difficulty: 'nightmare' }),
    atLeast: 40,
  };
}
