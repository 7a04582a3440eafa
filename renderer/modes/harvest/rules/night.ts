/** The passing of the night, and its two ends. */
import { award } from '../../../rules/score';
import { TICKS_PER_SECOND, type Ticks } from '../../../rules/units';
import { enterPhase } from '../../../rules/world';
import { recordHistory } from './history';
import type { Harvest } from './state';

export function ticksToDawn({ tuning, clock }: Harvest): Ticks {
  return tuning.nightTicks - clock;
}

/** The points that winning now would add. */
export function winBonus(game: Harvest): { time: number; lives: number } {
  const { secondLeft, lifeLeft } = game.tuning.points;
  const secondsLeft = Math.floor(ticksToDawn(game) / TICKS_PER_SECOND);
  return { time: secondsLeft * secondLeft, lives: game.lives * lifeLeft };
}

/** Once a second. */
export function keepTime(game: Harvest, second: number): void {
  const secondsLeft = ticksToDawn(game) / TICKS_PER_SECOND;
  if (second % game.tuning.historySeconds === 0) recordHistory(game);
  if (game.tuning.dawnWarningSeconds.includes(secondsLeft)) {
    game.events.push({ type: 'dawn-nears', secondsLeft });
  }
}

export function endNightIfOver(game: Harvest): void {
  if (game.lit.length === game.land.beacons.length && !game.finale) {
    const { time, lives } = winBonus(game);
    for (const hero of game.heroes) {
      award(game, hero, Math.floor((time + lives) / game.heroes.length));
    }
    enterPhase(game, 'cleared');
    game.events.push({ type: 'night-cleared' });
  } else if (ticksToDawn(game) <= 0) {
    finish(game, 'lost');
    game.events.push({ type: 'dawn-broke' });
  }
}

export function finish(game: Harvest, outcome: 'won' | 'lost'): void {
  recordHistory(game);
  enterPhase(game, outcome);
}
