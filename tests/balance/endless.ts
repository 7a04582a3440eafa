import { bundled } from '../bench/bundled';
import { estimate, exactly, meanOf, percentOf, shareOf } from './estimate';
import { isWon, minutesOf } from './games';
import { medianOf } from './pilots';

const { HERO_NAMES, KINDS, LAST_MOON, TREAT_NAMES, watchRun, watchSequel } = await bundled(
  'tests/balance/watch-endless.ts',
);

const SEEDS = { careful: 60, habits: 24, kinds: 20, expert: 40, sequels: 6 };
/** `first` is the habit that always takes the first. */
const POSITIONS = { first: 0, second: 1, third: 2, last: Infinity };
const WORTH_AIMING_FOR = 30;

/** As a percentage of the larger, for each two of them. */
function overlapsOf(hands) {
  return hands.flatMap((a, i) =>
    hands
      .slice(i + 1)
      .map(
        (b) => (100 * a.filter((it) => b.includes(it)).length) / Math.max(a.length, b.length, 1),
      ),
  );
}

function* careFigures(careful, runsBy) {
  const wins = careful.filter(isWon);
  yield { label: 'Regular: runs won, %', ...shareOf(careful, isWon), atLeast: 40, atMost: 60 };
  yield {
    label: 'A winning run, median minutes',
    ...estimate((draw) => medianOf(draw(wins), minutesOf)),
    atLeast: 16,
    atMost: 25,
  };
  yield { label: 'The shortest', ...exactly(Math.min(...wins.map(minutesOf))) };
  yield { label: 'The longest', ...exactly(Math.max(...wins.map(minutesOf))) };
  yield {
    label: 'Third act: % of play with a ghost frightened',
    ...estimate((draw) => {
      const acts = draw(careful).map(({ lastAct }) => lastAct);
      return (100 * meanOf(acts, (it) => it.frightened)) / meanOf(acts, (it) => it.ticks);
    }),
    atMost: 45,
  };
  for (const [name, position] of Object.entries(POSITIONS)) {
    const [withCare, without] = [careful, runsBy(SEEDS.habits, { position })].map((runs) =>
      shareOf(runs, isWon),
    );
    yield {
      label: `Always the ${name} on offer wins ${without.value.toFixed(0)}%: points fewer`,
      value: withCare.value - without.value,
      error: Math.hypot(withCare.error, without.error),
      atLeast: 25,
    };
  }
}

/** `hands` are the first hero's, chosen with care. `all` are those of every pilot who chose with care. */
function* handFigures(hands, all) {
  const shareHeld = (some, card) => percentOf(some, (hand) => hand.includes(card));
  yield {
    label: 'Cards shared by two winning hands, median %',
    ...exactly(medianOf(overlapsOf(hands), Number)),
    atMost: 40,
  };
  yield {
    label: 'The commonest card: % of winning hands',
    ...estimate((draw) => Math.max(...TREAT_NAMES.map((card) => shareHeld(draw(hands), card)))),
    atMost: 50,
  };
  yield {
    label: `Cards in none of ${all.length} winning hands`,
    ...exactly(TREAT_NAMES.filter((card) => shareHeld(all, card) === 0).length),
    atMost: 0,
  };
}

function* sequelFigures(wins) {
  const plain = wins.slice(0, SEEDS.sequels).map((win) => watchSequel(win));
  const greedy = KINDS.flatMap((kind, i) =>
    [false, true].map((dawdles) =>
      watchSequel(wins[i % wins.length], { kind, dawdles, skill: 'expert' }),
    ),
  );
  yield { label: 'Going on: median night reached', ...exactly(medianOf(plain, (it) => it.night)) };
  yield {
    label: 'The farthest, by an expert with a perfect hand',
    ...exactly(Math.max(...greedy.map((it) => it.night))),
  };
  yield {
    label: 'Those that had not ended in an hour',
    ...exactly([...plain, ...greedy].filter((it) => !it.isOver).length),
    atMost: 0,
  };
}

export async function* endlessFigures(seeds) {
  const runsBy = (count, way) => seeds(count).map((seed) => watchRun({ seed, ...way }));
  const handsOf = (runs) => runs.filter(isWon).map(({ hand }) => hand);

  const byHero = HERO_NAMES.map((hero) => runsBy(SEEDS.careful, { options: { hero } }));
  const [careful] = byHero;
  yield* careFigures(careful, runsBy);
  for (const [i, hero] of HERO_NAMES.entries())
    if (i > 0) yield { label: `The ${hero}: runs won, %`, ...shareOf(byHero[i], isWon) };
  yield {
    label: 'From the best hero to the worst, points',
    ...estimate((draw) => {
      const rates = byHero.map((runs) => percentOf(draw(runs), isWon));
      return Math.max(...rates) - Math.min(...rates);
    }),
    atMost: 15,
  };

  const byKind = KINDS.map((aim) => runsBy(SEEDS.kinds, { aim }));
  for (const [i, kind] of KINDS.entries())
    yield { label: `Aiming for ${kind}: runs won, %`, ...shareOf(byKind[i], isWon) };
  yield {
    label: `Kinds that win ${WORTH_AIMING_FOR}% or more`,
    ...estimate(
      (draw) => byKind.filter((runs) => percentOf(draw(runs), isWon) >= WORTH_AIMING_FOR).length,
    ),
    atLeast: 4,
  };
  yield* handFigures(handsOf(careful), handsOf([...byHero, ...byKind].flat()));

  yield {
    label: 'Expert at the last moon: runs won, %',
    ...shareOf(runsBy(SEEDS.expert, { skill: 'expert', options: { moon: LAST_MOON } }), isWon),
    atLeast: 3,
    atMost: 20,
  };
  yield* sequelFigures(careful.filter(isWon));
}
