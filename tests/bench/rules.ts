import { baseline, BASELINE } from './baseline';
import { bundled } from './bundled';
import { median, report } from './report';

const NIGHTS = 40;
const ROUNDS = 21;

async function timerOf(project) {
  // Two copies: the bot calls the rules on imagined games, which changes how V8 compiles them.
  const { recordNight } = await bundled(`${project}/tests/bench/rules-timing.ts`);
  const { ticksASecond } = await bundled(`${project}/tests/bench/rules-timing.ts`);
  const nights = Array.from({ length: NIGHTS }, (_, i) => recordNight(i + 1));
  return () => ticksASecond(nights);
}

export async function benchRules() {
  const timers = [await timerOf('.'), await timerOf(baseline())];
  const rounds = Array.from({ length: ROUNDS }, () => timers.map((time) => time()));
  const [now, then] = timers.map((_, i) => median(rounds.map((rates) => rates[i])));
  console.log(
    `Rules alone: the bot's first night replayed, median of ${ROUNDS} rounds of ${NIGHTS}`,
  );
  report('Ticks a second, four ghosts', now / 1e6, 'million', 2);
  report(`Against ${BASELINE}'s`, now / then, 'times', 2);
}
