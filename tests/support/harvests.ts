import { FIRST_LOOKS } from '../../renderer/art/wardrobe';
import { startHarvest } from '../../renderer/modes/harvest/rules/game';
import { generateLand } from '../../renderer/modes/harvest/rules/land/generate';
import { harvestTuning } from '../../renderer/modes/harvest/rules/tuning';
import { newRecording } from '../../renderer/runs/recording';
import { formatReplay } from '../../renderer/runs/replay-file';
import { setupOf } from './recordings';

/** `land` and `tuning` stand in for the seed's and the difficulty's. */
export function createHarvest({ seed, difficulty, roles, land, tuning }) {
  const plan = { ...(land ?? generateLand(seed)), tuning: tuning ?? harvestTuning(difficulty) };
  return startHarvest(plan, { seed, roles });
}

/** The game as it would be put down, whatever a test has done to it. */
export function savedGameOf(game, changes = {}) {
  const setup = setupOf({ mode: 'harvest', ...changes });
  const bytes = formatReplay(newRecording(game, { setup, looks: FIRST_LOOKS }));
  return { id: 'night', save: new TextDecoder().decode(bytes) };
}
