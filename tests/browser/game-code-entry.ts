export { MODES } from '../../renderer/modes/registry';
export { formatProfile, newProfile } from '../../renderer/records/profile';
export { parseSavedGame } from '../../renderer/runs/saved-game';
export { startGame } from '../../renderer/runs/setup';
export { createHarvest, savedGameOf } from '../support/harvests';
export { setupOf } from '../support/recordings';
