/**
 * Greedy ghosts can circle for ever one wall away from a hero who stands still, and currents and
 * doors make more such spots. So they lose patience, and take turns to try from the other sides.
 */
import { DIRECTIONS, DX, DY } from '../../../maze/direction';
import { nearestHero } from '../../targets';
import { STEPS_PER_TILE, type Tenths } from '../../units';
import type { Nights } from '../state';

const within = (at: Tenths, tiles: number): Tenths =>
  Math.max(0, Math.min(at, (tiles - 1) * STEPS_PER_TILE));

/** Before the ghosts move, and after anything else that gives them orders. */
export function prowl(game: Nights): void {
  const { patienceTicks, prowlTicks, prowlReach } = game.tuning.places!;
  const wasProwling = game.stillTicks > patienceTicks;
  game.stillTicks = game.heroes.every(({ effort }) => effort === 0) ? game.stillTicks + 1 : 0;
  if (!wasProwling) return;

  const { width, height } = game.board.maze;
  const round = Math.floor(game.stillTicks / prowlTicks);
  for (const ghost of game.ghosts) {
    const prey = game.stillTicks > 0 ? nearestHero(game, ghost) : null;
    const turn = round + ghost.index;
    // Every other round it heads straight for the hero, from wherever the last one took it.
    const reach = turn % 2 === 0 ? 0 : prowlReach;
    const side = DIRECTIONS[(turn >> 1) % DIRECTIONS.length]!;
    ghost.orders = prey && {
      type: 'go',
      to: {
        x: within(prey.x + DX[side] * reach, width),
        y: within(prey.y + DY[side] * reach, height),
      },
    };
  }
}
