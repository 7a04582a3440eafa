import { bundled } from '../bench/bundled';
import { estimate, meanOf, ratioOf, shareOf } from './estimate';
import { isWon as isWonByBot, minutesOf, play } from './games';
import { medianOf, shareOfPlay } from './pilots';

const { watchHarvest } = await bundled('tests/balance/watch-harvests.ts');

const LANDS = { everyPlan: 20, onePlan: 15, bot: 20 };
const PLANS = ['miner', 'forager', 'postmaster'];
const minutes = ({ clock }) => minutesOf({ ticks: clock });
const isWon = (game) => game.isWon;

export async function* harvestFigures(seeds) {
  const byLand = seeds(LANDS.everyPlan).map((seed) =>
    PLANS.map((plan) => watchHarvest({ seed, plan })),
  );
  const overAll = (figureOf) => estimate((draw) => figureOf(draw(byLand).flat()));
  const overWins = (figureOf) => overAll((all) => figureOf(all.filter(isWon)));
  const won = overAll((all) => 100 * meanOf(all, isWon));
  yield { label: 'Regular: nights won, %', ...won, atLeast: 50, atMost: 80 };
  yield {
    label: 'Minutes of the quickest win',
    ...overWins((wins) => Math.min(...wins.map(minutes))),
    atLeast: 12,
  };
  yield { label: 'Minutes of the median win', ...overWins((wins) => medianOf(wins, minutes)) };
  yield {
    label: 'Minutes of the slowest win',
    ...overWins((wins) => Math.max(...wins.map(minutes))),
    atMost: 20,
  };
  yield {
    label: 'Waiting, with nothing to do but eat sweets, %',
    ...overAll((all) => shareOfPlay(all, 'waiting')),
    atMost: 15,
  };
  yield {
    label: 'The part of that spent saving for the next purchase, points',
    ...overAll((all) => shareOfPlay(all, 'saving')),
  };
  yield {
    label: 'Probes a night',
    ...overAll((all) => meanOf(all, ({ probes }) => probes)),
    atLeast: 5,
  };
  yield { label: 'Sweets left at a win', ...overWins((wins) => medianOf(wins, (it) => it.sweets)) };

  const timeOf = (game) => (game.isWon ? game.clock : Infinity);
  for (const [i, plan] of PLANS.entries())
    yield {
      label: `Lands where the ${plan} is quickest, %`,
      ...shareOf(byLand, (all) => all.every((it, j) => j === i || timeOf(all[i]) < timeOf(it))),
      atLeast: 10,
    };

  /** A night on each land, with the plans taking turns. */
  const wonWith = (options) =>
    shareOf(
      seeds(LANDS.onePlan).map((seed) =>
        watchHarvest({ seed, plan: PLANS[seed % PLANS.length], ...options }),
      ),
      isWon,
    );
  yield {
    label: 'No defences: nights won, % of the usual',
    ...ratioOf(wonWith({ changes: { defences: [] } }), won),
    atMost: 50,
  };
  yield {
    label: 'Digging the nearest seam: likewise',
    ...ratioOf(wonWith({ changes: { leastGrade: 1, detourPerGrade: 0 } }), won),
    atMost: 50,
  };
  yield {
    label: 'Novice on Gentle: nights won, %',
    ...wonWith({ pilot: 'novice', difficulty: 'gentle' }),
    atLeast: 50,
  };
  const byBot = await play(seeds(LANDS.bot), '--mode harvest');
  yield {
    label: 'The bot: nights won, %',
    ...shareOf(byBot, isWonByBot),
    atLeast: 70,
    knownAt: 55,
  };
}
