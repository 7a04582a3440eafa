import { bundled } from './bundled';
import { median, report } from './report';

const SOURCE = 'tests/bench/rules-timing.ts';
const NIGHTS = 40;
const ROUNDS = 21;

export async function benchRules() {
  // Two copies: the bot calls the rules on imagined games, which changes how V8 compiles them.
  const { recordNight } = await bundled(SOURCE);
  const { ticksASecond } = await bundled(SOURCE);
  const nights = Array.from({ length: NIGHTS }, (_, i) => recordNight(i + 1));
  const rates = Array.from({ length: ROUNDS }, () => ticksASecond(nights));
  console.log(
    `Rules alone: the bot's first night replayed, median of ${ROUNDS} rounds of ${NIGHTS}`,
  );
  report('Ticks a second, four ghosts', median(rates) / 1e6, 'million', 2);
}
