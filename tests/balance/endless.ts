import { bundled } from '../bench/bundled';
import { minutesOf } from './games';

const { CARD_NAMES, PAIRS, watchNight, watchRun } = await bundled('tests/balance/watch-endless.ts');

const SEEDS = { runs: 31, runsWithCard: 7, nights: 20, pairs: 30 };
/** Ordinary nights of the second round. */
const NIGHTS = [7, 8, 9, 10, 11];

const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1);
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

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

/** What each card should change, as it is seen from outside, and any card that it needs. */
const MEASURES = {
  dash: HERO_SPEED,
  flash: ['bites a minute', per('ghost-bitten', 'clock', 3600)],
  scarecrow: AIM,
  whistle: ['wisps woken from afar', each('farWakes')],
  magnet: ['sweets eaten from afar', each('farSweets')],
  fangs: FAR_BITES,
  encore: WOKEN,
  regrowth: ['pumpkins to be had', per('pumpkins', 'clock')],
  nursery: WOKEN,
  pinata: WOKEN,
  feast: ['seconds of fright a pumpkin', per('fright', 'pumpkin-eaten', 1 / 60)],
  firework: FAR_BITES,
  rush: HERO_SPEED,
  tailwind: HERO_SPEED,
  treacle: GHOST_SPEED,
  homesick: ['wisps in ghosts’ hands', per('captives', 'clock')],
  helmet: ['hits survived', each('hero-shrugged')],
  key: EATEN,
  bellows: ['flashes a minute', per('lantern-flashed', 'clock', 3600), 'flash'],
  blackout: ['% of chasing done blind', per('blind', 'chased', 100)],
  guest: ['ghosts about', per('ghosts', 'clock')],
  werewolf: ['% of time hunted', per('hunted', 'clock', 100)],
  stragglers: ['thefts a minute', per('wisps-stolen', 'clock', 3600)],
  sleepless: ['% of ghosts’ time in chase', per('chased', 'dangers', 100)],
  rot: FRIGHT,
  chains: HERO_SPEED,
  padlock: EATEN,
  fever: HERO_SPEED,
  grudge: GHOST_SPEED,
};

const played = new Map();

function nightsWith(hand, count) {
  return seeds(count).map((seed) => {
    const key = `${seed} ${hand}`;
    if (!played.has(key))
      played.set(key, watchNight({ seed, hand, night: NIGHTS[seed % NIGHTS.length] }));
    return played.get(key);
  });
}

/** The same nights with the card and without. Chance alone seldom gives two standard errors. */
function changeBy(card) {
  const [what, read, ...base] = MEASURES[card];
  const [before, after] = [base, [...base, card]].map((it) =>
    nightsWith(it, SEEDS.nights).map(read),
  );
  const changes = after.map((value, i) => value - before[i]);
  const change = mean(changes);
  const error = Math.sqrt(mean(changes.map((it) => (it - change) ** 2)) / (changes.length - 1));
  return {
    label: `${card}: ${what}, ${mean(before).toFixed(1)} to ${mean(after).toFixed(1)}`,
    value: Math.abs(change) / error,
    atLeast: 2.5,
  };
}

function synergyOf(pair) {
  const scoreWith = (hand) => mean(nightsWith(hand, SEEDS.pairs).map(each('score')));
  const gainWith = (hand) => 100 * (scoreWith(hand) / scoreWith([]) - 1);
  const apart = gainWith([pair[0]]) + gainWith([pair[1]]);
  return {
    label: `${pair.join(' + ')}: % more points (apart, ${apart.toFixed(0)})`,
    value: gainWith(pair),
    atLeast: Math.max(1.5 * apart, apart + 20),
  };
}

/** The card with the highest median night when held from the start. No run goes past `lastNight`. */
function bestCard(lastNight) {
  let best = { card: null, night: 0 };
  for (const card of CARD_NAMES) {
    const nights = [];
    // Once most of its runs have ended no later than the best median, the rest cannot matter.
    const isBeaten = () => 2 * nights.filter((it) => it <= best.night).length > SEEDS.runsWithCard;
    for (const seed of seeds(SEEDS.runsWithCard))
      if (!isBeaten()) nights.push(watchRun({ seed, hand: [card], lastNight }).night);
    if (!isBeaten()) best = { card, night: median(nights) };
  }
  return best;
}

export async function* endlessFigures() {
  const runs = seeds(SEEDS.runs).map((seed) => watchRun({ seed }));
  const usual = median(runs.map(({ night }) => night));
  yield {
    label: 'Regular: median run, minutes',
    value: median(runs.map(minutesOf)),
    atLeast: 8,
    atMost: 15,
  };
  yield { label: 'Median night reached', value: usual };
  yield { label: 'Longest run, minutes', value: Math.max(...runs.map(minutesOf)) };
  yield {
    label: 'Runs that had not ended in an hour',
    value: runs.filter((it) => !it.isOver).length,
    atMost: 0,
  };

  const best = bestCard(Math.floor(1.5 * usual) + 1);
  yield {
    label: `Most that a card raises the median night (${best.card}), %`,
    value: 100 * (best.night / usual - 1),
    atMost: 50,
  };

  // Each value is the size of the change, in standard errors.
  yield* CARD_NAMES.map(changeBy);
  yield* PAIRS.map(synergyOf);
}
