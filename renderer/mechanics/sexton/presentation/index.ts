/** Under the ground he is a mound with a spade for a fin. In a block, his hat and lantern give him away. */
import type { Point } from '../../../maze/maze';
import { inTiles, progress, sway, type Frame } from '../../../view/frame';
import { KEEPER } from '../../keeper/keeper';
import { showingOfKeeper } from '../../keeper/presentation';
import {
  between,
  centreOver,
  FEET,
  isRaging,
  shareOfStance,
} from '../../keeper/presentation/bearing';
import type { Bearing } from '../../keeper/presentation/figure';
import { TARGET } from '../../keeper/presentation/targets';
import { SEXTON, type Sexton } from '../sexton';

const MOUND = { art: 'keepers/sexton/mound', size: 2.6 };
const FIN = { art: 'keepers/sexton/fin', size: 2.6 };
const LANTERN = { art: 'keepers/sexton/lantern', size: 1.5 };
const HAND = { art: 'places/hand-shut', size: 1.25 };
/** He hides up to his nose. */
const PEEPING = 0.38;
/** Shares of a journey: he goes down until the first, and comes up from the second. */
const DIG = { from: 0.2, to: 0.85 };
const FURROW = { heaps: 4, apart: 0.09 };

export const SEXTON_SHOWING = showingOfKeeper(SEXTON, 'sexton', {
  figure: 'sexton',
  sizes: [4.2],
  props: [MOUND, FIN, LANTERN, HAND],
  debris: '#c08a52',
  strike: { arts: ['places/hand-open'], size: 1.5, comes: 'up' },
  bear,
  drawInFront,
  openings: ['lurking', 'down'],
  excuseOf: ({ state }) => [state.hideout === null ? 'excuse.sexton' : 'excuse.sextonHidden'],
  voice: 'gruff',
  sounds: { strikes: 'hands-burst', travels: 'sexton-digs' },
  lessons: [
    ['sexton', 0],
    ['sextonHeld', 1],
  ],
  epilogue: 'results.sexton',
});

function bear(
  frame: Frame,
  { world, state: { hideout } }: Sexton,
  usual: Bearing,
): Partial<Bearing> {
  const keeper = KEEPER.of(world);
  const { stance } = keeper.state;
  if (stance === 'lurking') {
    const pose = usual.pose === 'striking' ? 'gloating' : usual.pose;
    return { pose, sunk: PEEPING + 0.025 * sway(frame, 0.6) };
  }
  if (stance !== 'travelling' || isRaging(keeper)) return {};
  const share = shareOfStance(frame, keeper);
  const [first, last] = hideout === null ? [PEEPING, 0] : [0, PEEPING];
  const at = tunnelAt(frame, share);
  const sunk =
    share < DIG.to
      ? first + (1 - first) * progress(share, 0, DIG.from)
      : 1 - (1 - last) * progress(share, DIG.to, 1);
  return { at, centre: centreOver(frame, at, usual.size), sunk };
}

function tunnelAt({ game }: Frame, share: number): Point {
  const { from, to } = KEEPER.of(game).state;
  return between(inTiles(from), inTiles(to), progress(share, DIG.from, DIG.to));
}

function drawInFront(
  frame: Frame,
  { world }: Sexton,
  { at, centre, size, sunk, alpha }: Bearing,
): void {
  const { pen, textures } = frame;
  const keeper = KEEPER.of(world);
  const { stance } = keeper.state;
  if (stance === 'down')
    pen.draw(textures.drawing(HAND, HAND.size), { x: at.x, y: at.y + FEET - 0.4, alpha });
  if (sunk === 0) return;
  const mound = textures.drawing(MOUND, MOUND.size);
  const ground = { x: at.x, y: centre.y + size / 2 - 0.45, alpha };
  if (stance === 'travelling') {
    for (let heap = FURROW.heaps; heap > 0; heap--) {
      const { x, y } = tunnelAt(frame, shareOfStance(frame, keeper) - heap * FURROW.apart);
      pen.draw(mound, { x, y: y + 0.3, scaleX: 0.75 - 0.12 * heap, alpha });
    }
    ground.y += 0.06 * sway(frame, 7);
    if (sunk > 0.8) pen.draw(textures.drawing(FIN, FIN.size), ground);
  } else {
    const lantern = { x: at.x - 1.5, y: ground.y - 0.1, alpha };
    pen.draw(textures.drawing(LANTERN, LANTERN.size), { ...lantern, scaleX: -1, scaleY: 1 });
  }
  pen.draw(mound, stance === 'lurking' ? { ...ground, y: ground.y + 0.3, scaleY: 0.6 } : ground);
  if (stance === 'lurking')
    pen.draw(textures.drawing(TARGET, TARGET.size), {
      ...ground,
      x: at.x + 1.1,
      y: ground.y + 0.3,
    });
}
