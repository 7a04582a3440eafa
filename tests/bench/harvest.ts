import { bundled } from './bundled';
import { median, report } from './report';

const ROUNDS = 41;
const SIZES = {
  usual: {},
  moreLand: { side: 317 },
  fewerActors: { ghosts: 20, buildings: 30 },
};

export async function benchHarvest() {
  const { timerFor } = await bundled('tests/bench/harvest-timing.ts');
  const timers = Object.values(SIZES).map(timerFor);
  // The sizes take turns, so that a busy spell on the machine slows them all alike.
  const rounds = Array.from({ length: ROUNDS }, () => timers.map((time) => time()));
  const [usual, moreLand, fewerActors] = timers.map((_, i) =>
    median(rounds.map((round) => round[i])),
  );
  console.log(`A tick of Harvest, median of ${ROUNDS} rounds of ten seconds' play`);
  report('100×100, 200 ghosts, 300 buildings', usual, 'µs');
  report('317×317, the same actors', moreLand, 'µs');
  report('100×100, 20 ghosts, 30 buildings', fewerActors, 'µs');
  report('Cost of ten times the parcels', moreLand / usual, 'times', 2);
  report('Cost of ten times the actors', usual / fewerActors, 'times', 2);
}
