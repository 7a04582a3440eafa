import { MEDALS } from '../../renderer/contract/medals';
import { CHOSEN_BUILDS } from '../../renderer/rules/builds';
import { TICKS_PER_SECOND } from '../../renderer/rules/units';
import { bundled } from '../bench/bundled';
import { clearedIn, meanOf, percentOf } from './pilots';

const NIGHTS = [1, 2, 3, 4, 5, 6, 7, 8];
const SEEDS = 50;
/** For the figures that only guard the other difficulties. */
const FEWER_SEEDS = 10;

export async function* rooftopsFigures() {
  const { watchRoofs } = await bundled('tests/balance/watch-roofs.ts');
  /** By build, then by night. */
  const watch = (seeds, options?) =>
    CHOSEN_BUILDS.map((build) =>
      NIGHTS.map((night) =>
        Array.from({ length: seeds }, (_, i) =>
          watchRoofs({ night, build, seed: i + 1, ...options }),
        ),
      ),
    );
  const builds = watch(SEEDS);
  const byNight = builds.map((nights) => nights.map(clearedIn));
  const cleared = builds.map((nights) => clearedIn(nights.flat()));
  // Night by night, or a build would look quick for failing the long ones.
  const timeOf = (games) =>
    meanOf(
      games.filter(({ isCleared }) => isCleared),
      ({ clock }) => clock / TICKS_PER_SECOND,
    );
  const times = builds.map((nights) => meanOf(nights, timeOf));

  for (const [i, build] of CHOSEN_BUILDS.entries()) {
    for (const night of NIGHTS)
      yield { label: `As ${build}: night ${night} cleared, %`, value: byNight[i][night - 1] };
    yield { label: `As ${build}: all nights cleared, %`, value: cleared[i] };
    yield { label: `As ${build}: seconds to clear a night`, value: times[i] };
    const isBestAt = (percent, at) => byNight.every((other, j) => j === i || other[at] < percent);
    yield {
      label: `As ${build}: nights that it clears most often`,
      value: byNight[i].filter(isBestAt).length,
      atLeast: 1,
    };
  }
  yield {
    label: 'Spread of the builds’ clear rates, points',
    value: Math.max(...cleared) - Math.min(...cleared),
    atMost: 15,
  };
  const [nimble, ...others] = times;
  yield {
    label: 'Time that nimble saves on the next quickest, %',
    value: 100 * (1 - nimble / Math.min(...others)),
    atLeast: 10,
  };
  const hunted = builds.flatMap((nights) => nights.slice(1).flat());
  const perDeath = (field) =>
    (100 * meanOf(hunted, (it) => it[field])) / meanOf(hunted, ({ deaths }) => deaths);
  yield {
    label: 'Deaths by the werewolf on his nights, %',
    value: perDeath('maulings'),
    atLeast: 20,
    atMost: 40,
  };
  yield { label: 'Deaths under his landing, likewise, %', value: perDeath('pouncesLanded') };

  const medalShares = NIGHTS.flatMap((night) => {
    const games = builds.flatMap((nights) => nights[night - 1]);
    return MEDALS.map((medal) => percentOf(games, ({ medals }) => medals.includes(medal)));
  });
  yield {
    label: 'Games that earn the rarest medal, %',
    value: Math.min(...medalShares),
    atLeast: 1,
  };

  const worstBuild = (options) =>
    Math.min(...watch(FEWER_SEEDS, options).map((nights) => clearedIn(nights.flat())));
  yield {
    label: 'Novice on Gentle: nights cleared by the worst build, %',
    value: worstBuild({ pilot: 'novice', difficulty: 'gentle' }),
    atLeast: 70,
  };
  yield {
    label: 'Expert on Nightmare: likewise, %',
    value: worstBuild({ pilot: 'expert', difficulty: 'nightmare' }),
    atLeast: 40,
  };
}
