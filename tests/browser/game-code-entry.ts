export { blocksOf } from '../../renderer/maze/blocks';
export { MODES } from '../../renderer/modes/registry';
export { formatReplay, withLabel } from '../../renderer/runs/replay-file';
export { parseSavedGame } from '../../renderer/runs/saved-game';
export { startGame } from '../../renderer/runs/setup';
export { createHarvest, savedGameOf } from '../support/harvests';
export { recordBot, setupOf } from '../support/recordings';
export { playerIn, storageFor } from '../support/saves';
export { savedRun } from '../support/endless';
