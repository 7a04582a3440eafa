import { bundled } from '../bench/bundled';
import { estimate, exactly, meanOf } from './estimate';
import { minutesOf } from './games';
import { medianOf } from './pilots';

const { CARD_NAMES, isTrick, PAIRS, watchNight, watchRun } = await bundled(
  'tests/balance/watch-endless.ts',
);

const SEEDS = { runs: 41, heats: 4, nights: 50, pairs: 150 };
const FINALISTS = 3;
const KNOWN_MISSES = {
  // A count of standard errors has an error of one.
  flash: { knownAt: 0.8, error: 1 },
  'fangs + pinata': { knownAt: -4.2 },
  'firework + pinata': { knownAt: -9.6 },
  'flash + pinata': { knownAt: -27.1 },
  'flash + feast': { knownAt: -2.8 },
};
/** Ordinary nights of the second round. */
const NIGHTS = [7, 8, 9, 10, 11];

const each = (name) => (night) => night[name] ?? 0;
const per =
  (name, base, scale = 1) =>
  (night) =>
    (scale * (night[name] ?? 0)) / (night[base] || 1);
const HERO_SPEED = ['tiles a second', per('heroSteps', 'clock', 6)];
const GHOST_SPEED = ['ghosts’ tiles a second', per('ghostSteps', 'dangers', 6)];
const FRIGHT = ['% of time in a fright', per('fright', 'clock', 100)];
const WOKEN = ['wisps woken', each('wisp-woke')];
const FAR_BITES = ['bites from afar', each('farBites')];
const EATEN = ['% of sweets eaten', (night) => 100 * night.eaten];
const AIM = ['% of chasing aimed at you', per('aimsAtHero', 'chased', 100)];

const moves =
  (sign) =>
  ([what, read], needs = []) => ({ sign, what, read, needs });
const [raises, lowers] = [moves(1), moves(-1)];

/** What each card should change and which way, as it is seen from outside, and any card that it needs. */
const MEASURES = {
  dash: raises(HERO_SPEED),
  flash: raises(['bites a minute', per('ghost-bitten', 'clock', 3600)]),
  scarecrow: lowers(AIM),
  whistle: raises(['wisps woken from afar', each('farWakes')]),
  magnet: raises(['sweets eaten from afar', each('farSweets')]),
  fangs: raises(FAR_BITES),
  encore: raises(WOKEN),
  regrowth: raises(['pumpkins to be had', per('pumpkins', 'clock')]),
  nursery: raises(WOKEN),
  pinata: raises(WOKEN),
  feast: raises(['seconds of fright a pumpkin', per('fright', 'pumpkin-eaten', 1 / 60)]),
  firework: raises(FAR_BITES),
  rush: raises(HERO_SPEED),
  tailwind: raises(HERO_SPEED),
  treacle: lowers(GHOST_SPEED),
  homesick: lowers(['wisps in ghosts’ hands', per('captives', 'clock')]),
  helmet: raises(['hits survived', each('hero-shrugged')]),
  key: lowers(EATEN),
  bellows: raises(['flashes a minute', per('lantern-flashed', 'clock', 3600)], ['flash']),
  blackout: raises(['% of chasing done blind', per('blind', 'chased', 100)]),
  guest: raises(['ghosts about', per('ghosts', 'clock')]),
  werewolf: raises(['% of time hunted', per('hunted', 'clock', 100)]),
  stragglers: raises(['thefts a minute', per('wisps-stolen', 'clock', 3600)]),
  sleepless: raises(['% of ghosts’ time in chase', per('chased', 'dangers', 100)]),
  rot: lowers(FRIGHT),
  chains: lowers(HERO_SPEED),
  padlock: raises(EATEN),
  fever: raises(HERO_SPEED),
  grudge: raises(GHOST_SPEED),
};

const played = new Map();

function nightsWith(hand, seeds) {
  return seeds.map((seed) => {
    const key = `${seed} ${hand}`;
    if (!played.has(key))
      played.set(key, watchNight({ seed, hand, night: NIGHTS[seed % NIGHTS.length] }));
    return played.get(key);
  });
}

/**
 * The same nights with the card and without, in standard errors: negative if the change is the
 * wrong way. That is already a margin over the noise, so a card that does nothing is a plain miss.
 */
function changeBy(card, seeds) {
  const { sign, what, read, needs } = MEASURES[card];
  const [before, after] = [needs, [...needs, card]].map((hand) => nightsWith(hand, seeds));
  const change = estimate((draw) => meanOf(draw(after), read) - meanOf(draw(before), read));
  const [from, to] = [before, after].map((nights) => meanOf(nights, read).toFixed(1));
  return {
    label: `${card}: ${what}, ${from} ${sign > 0 ? 'up' : 'down'} to ${to}`,
    ...exactly((sign * change.value) / change.error),
    atLeast: 2.5,
    ...KNOWN_MISSES[card],
  };
}

/** As a percentage of the points that those nights give without the cards. */
function gainWith(cards, seeds, draw, needs = []) {
  const scoreWith = (hand) => meanOf(draw(nightsWith(hand, seeds)), each('score'));
  return 100 * (scoreWith([...needs, ...cards]) / scoreWith(needs) - 1);
}

function synergyOf(pair, seeds) {
  const gainsBy = (draw) => [
    gainWith(pair, seeds, draw),
    gainWith([pair[0]], seeds, draw) + gainWith([pair[1]], seeds, draw),
  ];
  const [both, sum] = gainsBy((all) => all).map(Math.round);
  return {
    label: `${pair.join(' + ')}: ${both}% more points, ${sum}% apart; to spare`,
    ...estimate((draw) => {
      const [together, apart] = gainsBy(draw);
      return together - Math.max(1.5 * apart, apart + 20);
    }),
    atLeast: 0,
    ...KNOWN_MISSES[pair.join(' + ')],
  };
}

const runsWith = (card, seeds, lastNight) =>
  seeds.map((seed) => watchRun({ seed, hand: [card], lastNight }));

/** The cards that last longest when held from the start, going by a few runs. */
function finalists(seeds, lastNight) {
  return CARD_NAMES.map((card) => [card, meanOf(runsWith(card, seeds, lastNight), each('night'))])
    .toSorted(([, a], [, b]) => b - a)
    .slice(0, FINALISTS)
    .map(([card]) => card);
}

export async function* endlessFigures(seeds) {
  const runs = seeds(SEEDS.runs).map((seed) => watchRun({ seed }));
  const overRuns = (figureOf) => estimate((draw) => figureOf(draw(runs)));
  const medianNight = (some) => medianOf(some, each('night'));
  yield {
    label: 'Regular: median run, minutes',
    ...overRuns((all) => medianOf(all, minutesOf)),
    atLeast: 8,
    atMost: 15,
  };
  yield { label: 'Median night reached', ...overRuns(medianNight) };
  yield { label: 'Longest run, minutes', ...overRuns((all) => Math.max(...all.map(minutesOf))) };
  yield {
    label: 'Runs that had not ended in an hour',
    ...exactly(runs.filter((it) => !it.isOver).length),
    atMost: 0,
  };

  // The heats have seeds of their own, or the luck that picked a card would count again.
  const heats = seeds(SEEDS.runs + SEEDS.heats).slice(SEEDS.runs);
  const lastNight = 2 * medianNight(runs);
  for (const card of finalists(heats, lastNight)) {
    const held = runsWith(card, seeds(SEEDS.runs), lastNight);
    yield {
      label: `${card}, held from the start: % on the median night`,
      ...estimate((draw) => 100 * (medianNight(draw(held)) / medianNight(draw(runs)) - 1)),
      atMost: 50,
    };
  }

  const nights = seeds(SEEDS.nights);
  for (const card of CARD_NAMES) yield changeBy(card, nights);
  for (const card of CARD_NAMES.filter((it) => !isTrick(it)))
    yield {
      label: `${card}: % more points in a night`,
      ...estimate((draw) => gainWith([card], nights, draw, MEASURES[card].needs)),
    };
  for (const pair of PAIRS) yield synergyOf(pair, seeds(SEEDS.pairs));
}
