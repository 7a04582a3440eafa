/** Bundled by rules.ts. */
import { createBot } from '../../renderer/bot/bot';
import { CLASSIC_MAZES } from '../../renderer/modes/classic/mazes';
import { NIGHTS_ENGINE } from '../../renderer/modes/nights-mode';
import { courseOf } from '../../renderer/modes/plans';
import { advanceNights } from '../../renderer/rules/nights';
import { isOver } from '../../renderer/rules/world';

const firstNight = (seed) => NIGHTS_ENGINE.start(courseOf([CLASSIC_MAZES[0]], 'normal'), { seed });

/** The bot's commands for one night, so that real play can be timed without the bot. */
export function recordNight(seed) {
  const game = firstNight(seed);
  const bot = createBot(0);
  const ticks = [];
  while (!isOver(game)) {
    ticks.push([bot(game)]);
    advanceNights(game, ticks.at(-1));
  }
  return { seed, ticks };
}

/** Frozen ticks are timed but not counted: they cost next to nothing, and would flatter. */
export function ticksASecond(nights) {
  let [played, milliseconds] = [0, 0];
  for (const { seed, ticks } of nights) {
    const game = firstNight(seed);
    const start = performance.now();
    for (const commands of ticks) advanceNights(game, commands);
    milliseconds += performance.now() - start;
    played += game.clock;
  }
  return (played * 1000) / milliseconds;
}
