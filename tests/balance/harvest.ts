import { bundled } from '../bench/bundled';
import { minutesOf, play, winsAmong } from './games';
import { meanOf, medianOf, percentOf, shareOfPlay } from './pilots';

const { watchHarvest } = await bundled('tests/balance/watch-harvests.ts');

const PLANS = ['miner', 'forager', 'postmaster'];
const seedsTo = (count) => Array.from({ length: count }, (_, i) => i + 1);
const minutes = ({ clock }) => minutesOf({ ticks: clock });
const wonIn = (games) => percentOf(games, ({ isWon }) => isWon);
/** A night on each land, with the plans taking turns. */
const watch = (lands, options) =>
  seedsTo(lands).map((seed) =>
    watchHarvest({ seed, plan: PLANS[seed % PLANS.length], ...options }),
  );

export async function* harvestFigures() {
  const byLand = seedsTo(10).map((seed) => PLANS.map((plan) => watchHarvest({ seed, plan })));
  const games = byLand.flat();
  const wins = games.filter(({ isWon }) => isWon);
  yield { label: 'Regular: nights won, %', value: wonIn(games), atLeast: 50, atMost: 80 };
  yield {
    label: 'Minutes of the quickest win',
    value: Math.min(...wins.map(minutes)),
    atLeast: 12,
  };
  yield { label: 'Minutes of the median win', value: medianOf(wins, minutes) };
  yield { label: 'Minutes of the slowest win', value: Math.max(...wins.map(minutes)), atMost: 20 };
  yield { label: 'Waiting, %', value: shareOfPlay(games, 'waiting'), atMost: 15 };
  yield { label: 'Eating sweets for the next purchase, %', value: shareOfPlay(games, 'saving') };
  yield { label: 'Probes a night', value: meanOf(games, ({ probes }) => probes), atLeast: 5 };
  yield { label: 'Sweets left at a win', value: medianOf(wins, ({ sweets }) => sweets) };

  const timeOf = (game) => (game.isWon ? game.clock : Infinity);
  for (const [i, plan] of PLANS.entries()) {
    const lands = byLand.filter((all) =>
      all.every((it, j) => j === i || timeOf(all[i]) < timeOf(it)),
    );
    yield { label: `Lands of 10 where the ${plan} is quickest`, value: lands.length, atLeast: 1 };
  }

  const half = wonIn(games) / 2;
  const undefended = watch(12, { changes: { defences: [] } });
  yield { label: 'No defences: nights won, %', value: wonIn(undefended), atMost: half };
  const careless = watch(9, { changes: { leastGrade: 1, detourPerGrade: 0 } });
  yield { label: 'Digging the nearest seam: nights won, %', value: wonIn(careless), atMost: half };
  const novices = watch(9, { pilot: 'novice', difficulty: 'gentle' });
  yield { label: 'Novice on Gentle: nights won, %', value: wonIn(novices), atLeast: 50 };
  const byBot = winsAmong(await play(20, '--mode harvest'));
  yield { label: 'The bot: wins of 20', value: byBot.length, atLeast: 14 };
}
