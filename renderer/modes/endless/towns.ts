/** The maze at the end of a road. */
import type { Theme } from '../../art/themes';
import { generateTown } from '../../maze/generator/town/town';
import { TILE, type Maze } from '../../maze/maze';
import { pick, scramble } from '../../maze/random';
import { ERRANDS, PLACES } from '../../maze/generator/town/order';
import { type Road } from '../../mechanics/crossroads/state';
import { actOf } from './acts';
import { amountUnder } from './moons';
import { luckOf } from './roads';

const THEMES: Record<Road['place'], Theme[]> = {
  graveyard: ['graveyard-dusk', 'graveyard-frost', 'graveyard-storm'],
  patch: ['patch-straw', 'patch-moonlit'],
  manor: ['manor-wine', 'manor-gilt', 'manor-attic'],
  marsh: ['marsh-moss', 'marsh-deep'],
  catacombs: ['catacombs', 'catacombs-river'],
  hallows: ['hallows'],
};

/** By act; the last holds from then on. */
const GHOSTS = { usual: [2, 3, 4, 4, 5], withKeeper: [2, 2, 2, 2, 3] };
const SIZES = [1, 2, 3] as const;

/** With the one that the road warns of. */
function ghostsOn({ night, errand, stalker }: Road, moon: number): number {
  const byAct = GHOSTS[errand === 'keeper' ? 'withKeeper' : 'usual'];
  const usual = (byAct[actOf(night) - 1] ?? byAct.at(-1)!) + (stalker ? 1 : 0);
  return usual + (errand === 'keeper' ? 0 : amountUnder(moon, 'crowded'));
}

export function townAt(road: Road, seed: number, moon: number): Maze {
  const { night, place, errand, stalker } = road;
  const random = luckOf(seed, night, 10 + 10 * PLACES.indexOf(place) + ERRANDS.indexOf(errand));
  const own = stalker ? TILE[stalker] : '';
  const maze = generateTown({
    seed: scramble(random.state),
    place,
    errand,
    size: errand === 'keeper' ? 3 : (SIZES[actOf(night) - 1] ?? 3),
    ghosts: own.padStart(ghostsOn(road, moon), TILE.ghostStart),
  });
  return { ...maze, theme: pick(random, THEMES[place]) };
}
