/** He hops in an arc over his shadow, and quivers like an arrow where his pole sticks. */
import type { Active } from '../../../rules/world';
import { sway, type Frame } from '../../../view/frame';
import { KEEPER } from '../../keeper/keeper';
import { showingOfKeeper } from '../../keeper/presentation';
import {
  centreOver,
  FEET,
  huddleOf,
  isRaging,
  shareOfStance,
  ticksInStance,
} from '../../keeper/presentation/bearing';
import type { Bearing } from '../../keeper/presentation/figure';
import { drawShadow } from '../../keeper/presentation/footing';
import { isDeadly } from '../../keeper/stances';
import { SCARECROW } from '../scarecrow';

const CRATER = { art: 'keepers/sexton/mound', size: 1.7 };
/** In tiles. */
const LEAP = 4;
const POGO = 0.4;
/** The share of him that goes into the ground, the ticks for which he quivers, and the scale that he sags to. */
const STUCK = { sunk: 0.14, ticks: 70, scale: 0.72 };

export const SCARECROW_SHOWING = showingOfKeeper(SCARECROW, 'scarecrow', {
  figure: 'scarecrow',
  sizes: [4.4],
  props: [CRATER],
  debris: '#ffe98a',
  strike: { arts: ['keepers/scarecrow/strike'], size: 1.35, comes: 'down' },
  bear,
  drawBehind(frame, { world }, bearing) {
    const keeper = KEEPER.of(world);
    if (keeper.state.stance === 'travelling')
      drawShadow(frame, bearing, 0.7 + 0.7 * shareOfStance(frame, keeper));
  },
  drawInFront({ pen, textures }, _, { at, sunk, alpha }) {
    const pose = { x: at.x, y: at.y + FEET - 0.2, alpha };
    if (sunk > 0) pen.draw(textures.drawing(CRATER, CRATER.size), pose);
  },
  openings: ['down'],
  excuseOf: () => ['excuse.scarecrow'],
  voice: 'gruff',
  sounds: { strikes: 'crows-dive', travels: 'scarecrow-hops' },
  lessons: [
    ['scarecrow', 0],
    ['scarecrowCorn', 1],
  ],
  epilogue: 'results.scarecrow',
});

function bear(
  frame: Frame,
  { world }: Active,
  { at, size, centre: { x, y } }: Bearing,
): Partial<Bearing> {
  const keeper = KEEPER.of(world);
  const { stance, from, to } = keeper.state;
  if (stance === 'down') {
    const quiver = Math.max(0, 1 - ticksInStance(frame, keeper) / STUCK.ticks);
    const rotation = 0.14 + 0.3 * quiver * sway(frame, 5) + 0.05 * sway(frame, 0.8);
    const scale = huddleOf(frame, keeper, STUCK.scale);
    const centre = centreOver(frame, { x: x + 1.4 * scale * rotation, y: at.y }, scale * size);
    return { sunk: STUCK.sunk, rotation, centre, scaleX: scale, scaleY: scale };
  }
  if (stance === 'travelling' && !isRaging(keeper)) {
    const share = shareOfStance(frame, keeper);
    const height = 4 * share * (1 - share);
    const stretch = frame.comfort.reducedMotion ? 0 : 0.15 * (1 - height);
    return {
      centre: centreOver(frame, { x, y: at.y - LEAP * height }, size),
      rotation: 0.5 * Math.sign(to.x - from.x) * height * (1 - 2 * share),
      scaleX: 1 - stretch,
      scaleY: 1 + stretch,
    };
  }
  return isDeadly(keeper) ? { centre: { x, y: y - POGO * Math.abs(sway(frame, 1.6)) } } : {};
}
