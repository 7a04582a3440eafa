/** Bundled by harvest.ts. */
import { PILOTS } from '../../renderer/bot/pilots';
import { shuffled } from '../../renderer/maze/generator/shuffled';
import { createRandom } from '../../renderer/maze/random';
import { costOf, placeBuilding, refusalOfSite } from '../../renderer/modes/harvest/rules/building';
import { advanceHarvest } from '../../renderer/modes/harvest/rules/game';
import { BUILDING_KINDS } from '../../renderer/modes/harvest/rules/kinds';
import { generateLand } from '../../renderer/modes/harvest/rules/land/generate';
import { harvestTuning } from '../../renderer/modes/harvest/rules/tuning';
import { actorAt } from '../../renderer/rules/movement';
import { release } from '../../renderer/rules/crypt';
import { occupy } from '../../renderer/rules/occupancy';
import { seconds } from '../../renderer/rules/units';
import { createHarvest } from '../support/harvests';

const CRYPTS = 10;
const SEED = 1;

/**
 * A night in full swing: all the land probed, and ghosts (a multiple of ten) and buildings all over
 * it. The hero is safe till dawn and there is no wild pumpkin, so the action seldom freezes.
 */
export function crowdedHarvest({ side = 100, ghosts = 200, buildings = 300 } = {}) {
  const tuning = {
    ...harvestTuning('normal'),
    cryptsAtDusk: CRYPTS,
    ghostsPerCrypt: ghosts / CRYPTS,
  };
  const game = createHarvest({
    seed: SEED,
    difficulty: 'normal',
    land: generateLand(SEED, side),
    tuning,
  });
  const parcels = shuffled(createRandom(SEED), game.board.outdoors);
  game.discovered.fill(1);
  game.food = game.food.map((food) => (food === 'o' ? ' ' : food));
  game.stock.gas = 9999;
  game.heroes[0].safeUntil = tuning.nightTicks;
  for (const ghost of game.ghosts) {
    Object.assign(ghost, actorAt(game.land.maze, parcels[ghost.index]));
    occupy(game.occupancy.ghosts, ghost.index, ghost);
    release(game, ghost);
  }
  for (let i = 0; i < buildings; i++) {
    const kind = BUILDING_KINDS[i % BUILDING_KINDS.length];
    const tile = parcels.find(
      (parcel) => !refusalOfSite(game, parcel, kind === 'probe' ? 'lantern' : kind),
    );
    placeBuilding(game, tile, kind, costOf(game, kind));
  }
  return game;
}

/** Each call plays ten more seconds of one game, and returns the microseconds that a tick took. */
export function timerFor(size) {
  const game = crowdedHarvest(size);
  const pilot = PILOTS.random({ seed: SEED, seat: 0 });
  return () => {
    const [start, clock] = [performance.now(), game.clock];
    while (game.clock < clock + seconds(10)) advanceHarvest(game, [pilot()]);
    return ((performance.now() - start) * 1000) / seconds(10);
  };
}
