import { bundled } from './bundled';
import { median, report } from './report';

const NIGHTS = 40;
const ROUNDS = 21;

export async function benchRules() {
  const { recordNight, ticksASecond } = await bundled('tests/bench/rules-timing.ts');
  const nights = Array.from({ length: NIGHTS }, (_, i) => recordNight(i + 1));
  const rates = Array.from({ length: ROUNDS }, () => ticksASecond(nights));
  console.log(
    `Rules alone: the bot's first night replayed, median of ${ROUNDS} rounds of ${NIGHTS}`,
  );
  report('Ticks a second, four ghosts', median(rates) / 1e6, 'million', 2);
}
