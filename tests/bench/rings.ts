import { bundled } from './bundled';
import { median, report } from './report';

const TIMING = 'tests/bench/rings-timing.ts';
const NIGHTS = [1, 5, 7, 13];
const SEEDS = 5;
const ROUNDS = 21;
const SIDES = [32, 512];

/** Each timer in turn, round after round. Returns each one's figures. */
function interleaved(timers) {
  const rounds = Array.from({ length: ROUNDS }, () => timers.map((time) => time()));
  return timers.map((_, i) => rounds.map((times) => times[i]));
}

const ratioOf = (these, those) => median(these.map((time, round) => time / those[round]));

async function benchTicks() {
  const { recordNight } = await bundled(TIMING);
  const timers = [];
  for (const kind of ['rings', 'plain', 'allButRings']) {
    // A copy each, so that V8 compiles it for that game alone, and without the pilot's calls.
    const { microsecondsATick } = await bundled(TIMING);
    const nights = NIGHTS.flatMap((night) =>
      Array.from({ length: SEEDS }, (_, i) => recordNight({ kind, night, seed: i + 1 })),
    );
    timers.push(() => microsecondsATick(nights));
  }
  const [rings, plain, allButRings] = interleaved(timers);
  console.log(
    `Rules alone: regular's nights ${NIGHTS.join(', ')} replayed. CPU time, median of ${ROUNDS} interleaved rounds`,
  );
  report('A tick with rings', median(rings), 'µs', 2);
  report('A tick without', median(plain), 'µs', 2);
  report('With against without (goal: 1.3 or less)', ratioOf(rings, plain), 'times', 2);
  report(
    'The same, with the dash, greed and so on in both',
    ratioOf(rings, allButRings),
    'times',
    2,
  );
}

async function benchSizes() {
  const ringings = [];
  for (const side of SIDES) ringings.push((await bundled(TIMING)).ringingIn(side));
  const times = interleaved(ringings.map(({ time }) => time));
  console.log(`The same way through a maze full of blocks. Median of ${ROUNDS} interleaved rounds`);
  SIDES.forEach((side, i) =>
    report(
      `A tick at ${side}×${side}, closing ${ringings[i].rings} rings`,
      median(times[i]),
      'µs',
      2,
    ),
  );
  report('The large against the small (goal: 1)', ratioOf(times[1], times[0]), 'times', 2);

  const { findBlocksIn } = await bundled(TIMING);
  const found = Array.from({ length: 5 }, () => findBlocksIn(SIDES[1]));
  const milliseconds = median(found.map((it) => it.milliseconds));
  report(`Finding its ${found[0].blocks} blocks, once a night`, milliseconds, 'ms of CPU', 0);
}

export async function benchRings() {
  await benchTicks();
  await benchSizes();
}
