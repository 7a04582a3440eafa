/** Bundled by harvest.ts. */
import { SKILLS } from '../../renderer/bot/human/skills';
import { isSavingUp } from '../../renderer/modes/harvest/bot/chores';
import { createHarvestHuman } from '../../renderer/modes/harvest/bot/human';
import { Intent } from '../../renderer/modes/harvest/bot/intent';
import { PLANS } from '../../renderer/modes/harvest/bot/plans';
import { advanceHarvest } from '../../renderer/modes/harvest/rules/game';
import { isOver } from '../../renderer/rules/world';
import { createHarvest } from '../support/harvests';

const SAMPLE_TICKS = 10;

/**
 * A whole night by a pilot, with `changes` to its plan. With no chore it eats sweets: all of that
 * is `waiting`, and `saving` is the part when it lacks them for its next step.
 */
export function watchHarvest({ seed, plan, changes, pilot = 'regular', ...night }) {
  const game = createHarvest({ seed, difficulty: 'normal', ...night });
  const followed = { ...PLANS[plan], ...changes };
  const intent = new Intent(followed);
  const steer = createHarvestHuman(SKILLS[pilot], seed, 0, intent);
  let [waiting, saving] = [0, 0];
  while (!isOver(game)) {
    advanceHarvest(game, [steer(game)]);
    if (game.phase === 'playing' && !intent.chore && game.clock % SAMPLE_TICKS === 0) {
      waiting += SAMPLE_TICKS;
      if (isSavingUp(game, followed)) saving += SAMPLE_TICKS;
    }
  }
  const { phase, clock, stock, tally } = game;
  return {
    isWon: phase === 'won',
    clock,
    waiting,
    saving,
    sweets: stock.sweets,
    probes: tally.built.probe,
  };
}
