/** Rings, on nights that do not need them. Each choice that they bring has a habit that ignores it. */
import { SKILLS } from '../../renderer/bot/human/skills';
import { seconds } from '../../renderer/rules/units';
import { estimate, exactly, leastOf, meanOf, percentOf, shareOf } from './estimate';
import { clearedIn, GATHER_NIGHTS, watchNights } from './pilots';

const RING_NIGHTS = GATHER_NIGHTS.slice(0, 4);
const SEEDS = { each: 80, lengths: 50 };
/** Besides `regular`'s own, and never. */
const LENGTHS = [12, 32, 45];

const scoreOf = (games) => meanOf(games, ({ score }) => score);
const ringsIn = (games) => games.flatMap(({ rings }) => rings);
const bestTenthOf = (games) =>
  scoreOf(games.toSorted((a, b) => b.score - a.score).slice(0, Math.ceil(games.length / 10)));

export async function* ringsFigures(seeds) {
  const play = (options, count = SEEDS.each) =>
    watchNights(seeds(count), { mode: 'arcade', ...options }, RING_NIGHTS);
  const [regular, novice, expert] = ['regular', 'novice', 'expert'].map((pilot) => play({ pilot }));
  const [ringless, hasty, hoarder] = ['ringless', 'hasty', 'hoarder'].map((habit) =>
    play({ habit }),
  );
  const scoreTo = (some, others) =>
    estimate((draw) => (100 * scoreOf(some.flatMap(draw))) / scoreOf(others.flatMap(draw)));
  const clearsOver = (some, others) =>
    estimate((draw) => clearedIn(some.flatMap(draw)) - clearedIn(others.flatMap(draw)));
  const ringsThat = (nights, holds) =>
    estimate((draw) => percentOf(ringsIn(nights.flatMap(draw)), holds));

  yield {
    label: 'Rings a night, on the night with fewest',
    ...leastOf(
      regular.map((it) => estimate((draw) => meanOf(draw(it), ({ rings }) => rings.length))),
    ),
    atLeast: 8,
  };
  yield {
    label: "Novice's first ring on night 1 within 10 s, %",
    ...shareOf(novice[0], ({ rings }) => rings[0]?.at <= seconds(10)),
    atLeast: 90,
  };
  yield { label: "Score, to ringless's, %", ...scoreTo(regular, ringless), atLeast: 160 };
  yield {
    label: "Nights cleared, points above ringless's",
    ...clearsOver(regular, ringless),
    atLeast: -15,
  };
  yield {
    label: "Expert's rings of several blocks, %",
    ...ringsThat(expert, ({ blocks }) => blocks > 1),
    atLeast: 15,
  };
  yield {
    label: 'Rings whose flash bites, %',
    ...ringsThat(regular, ({ bites }) => bites > 0),
    atLeast: 15,
    atMost: 35,
  };
  yield {
    label: 'Hoarder: nights cleared, points fewer',
    ...clearsOver(regular, hoarder),
    atLeast: 15,
  };
  yield {
    label: "Hoarder: its best tenth's score, to regular's, %",
    ...estimate(
      (draw) =>
        (100 * meanOf(hoarder.map(draw), bestTenthOf)) / meanOf(regular.map(draw), bestTenthOf),
    ),
    above: 100,
  };
  yield { label: 'Hasty: nights cleared, points more', ...clearsOver(hasty, regular), atLeast: 0 };
  yield { label: "Hasty: score, to regular's, %", ...scoreTo(hasty, regular), atMost: 70 };
  yield { label: "Expert's score, to regular's, %", ...scoreTo(expert, regular), atLeast: 140 };
  yield { label: "Regular's score, to novice's, %", ...scoreTo(regular, novice), atLeast: 140 };

  const byLength = new Map([
    ...LENGTHS.map((savesAt) => [savesAt, play({ savesAt }, SEEDS.lengths)]),
    [SKILLS.regular.savesRingsAt, regular],
    [Infinity, hoarder],
  ]);
  const lengths = [...byLength.keys()].toSorted((a, b) => a - b);
  const best = [];
  for (const [i, night] of RING_NIGHTS.entries()) {
    const gamesAt = (length) => byLength.get(length)[i];
    for (const length of lengths)
      yield {
        label: `Night ${night}, saving ${length === Infinity ? 'only in need' : `at ${length}`}: score, thousands`,
        ...estimate((draw) => scoreOf(draw(gamesAt(length))) / 1000),
      };
    best.push(lengths.reduce((a, b) => (scoreOf(gamesAt(b)) > scoreOf(gamesAt(a)) ? b : a)));
  }
  yield {
    label: 'Different best lengths among those nights',
    ...exactly(new Set(best).size),
    atLeast: 2,
  };
}
