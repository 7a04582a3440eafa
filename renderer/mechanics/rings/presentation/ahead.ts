import { blocksOf } from '../../../maze/blocks';
import type { Frame } from '../../../view/frame';
import type { Rings } from '../state';
import { lapUnderWay } from '../under-way';
import { prepareToLight } from './lit-blocks';

/** In seconds of "Ready?". The frames before it have the figures to paint. */
const FIRST_BLOCK_AFTER = 0.75;

/**
 * Gets the blocks that a hero is going round ready to be lit. The first of a night also has the
 * material to draw by lamplight, so any one is painted before play.
 */
export function paintAhead({ easel, phaseTime }: Frame, self: Rings): void {
  const { phase, board, heroes } = self.world;
  const blocks =
    phase === 'ready' && phaseTime > FIRST_BLOCK_AFTER
      ? blocksOf(board).all.slice(0, 1)
      : heroes.flatMap(({ seat }) => {
          const lap = lapUnderWay(self, seat);
          return lap?.short === 0 ? lap.blocks : [];
        });
  prepareToLight(easel, blocks);
}
