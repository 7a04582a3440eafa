/** She fades from the floor, shows in a frame at the portrait that she has chosen, and steps out of it. */
import type { Point } from '../../../maze/maze';
import { tileAt } from '../../../rules/movement';
import type { World } from '../../../rules/world';
import { keptIn } from '../../../view/edges';
import { easeOut, inTiles, progress, type Frame } from '../../../view/frame';
import { KEEPER } from '../../keeper/keeper';
import { showingOfKeeper } from '../../keeper/presentation';
import {
  between,
  centreOver,
  isRaging,
  shareOfStance,
  ticksInStance,
} from '../../keeper/presentation/bearing';
import type { Bearing } from '../../keeper/presentation/figure';
import { darkBlocks } from '../../rings/light';
import { RINGS } from '../../rings/rings';
import { DOWAGER } from '../dowager';

const FRAME = { art: 'keepers/dowager/frame', size: 3.3 };
/** Of her size, when she is a picture. */
const PAINTED = 0.66;
/** Shares of a journey: she has gone by the first, is there by the second, and steps out from the third. */
const FADE = { gone: 0.2, there: 0.4, steps: 0.8 };
/** Radians, and the ticks that it takes her to go over. */
const FLOORED = { tilt: 1.3, ticks: 14 };

export const DOWAGER_SHOWING = showingOfKeeper(DOWAGER, 'dowager', {
  figure: 'dowager',
  sizes: [4.3],
  props: [FRAME],
  debris: '#cfeaff',
  strike: { arts: ['keepers/dowager/strike'], size: 1.4, comes: 'down' },
  bear: (frame, { world, state }, usual) => bear(frame, world, state.isSulking, usual),
  drawBehind(frame, { world }, { at, alpha, scaleX }) {
    const painted = progress(scaleX, 1, PAINTED);
    if (KEEPER.of(world).state.stance === 'travelling')
      frame.pen.draw(frame.textures.drawing(FRAME, FRAME.size), {
        ...frameAt(frame, at),
        alpha: alpha * painted,
      });
  },
  openings: ['down'],
  hopefulsOf: ({ world, tuning }) =>
    darkBlocks(RINGS.of(world)).filter(({ rim }) => rim.length >= tuning.greatRing),
  excuseOf: () => ['excuse.dowager'],
  voice: 'shrill',
  sounds: { strikes: 'chandeliers-fall', travels: 'dowager-fades' },
  lessons: [
    ['dowager', 0],
    ['dowagerDoor', 1],
  ],
  epilogue: 'results.dowager',
});

function frameAt({ view }: Frame, { x, y }: Point): Point {
  return keptIn(view, { x, y: y - 0.7 }, { width: 0.8 * FRAME.size, height: FRAME.size });
}

function bear(frame: Frame, world: World, isSulking: boolean, usual: Bearing): Partial<Bearing> {
  const keeper = KEEPER.of(world);
  const { stance, from, to } = keeper.state;
  if (stance === 'down') {
    const ticks = frame.comfort.reducedMotion ? FLOORED.ticks : ticksInStance(frame, keeper);
    const over = easeOut(progress(ticks, 0, FLOORED.ticks));
    return { rotation: -FLOORED.tilt * over, centre: between(usual.centre, usual.at, 0.8 * over) };
  }
  if (stance !== 'travelling' || isRaging(keeper)) return {};

  const share = shareOfStance(frame, keeper);
  const { maze, lanes } = world.board;
  const isLeaving = share < FADE.gone;
  const at = inTiles(isLeaving ? from : to);
  const painted = isLeaving
    ? Number(lanes.passageEnds.includes(tileAt(maze, from)))
    : 1 - (isSulking ? 0 : progress(share, FADE.steps, 1));
  const shown = isLeaving ? progress(share, FADE.gone, 0) : progress(share, FADE.gone, FADE.there);
  const scale = usual.scaleX * (1 - (1 - PAINTED) * painted);
  return {
    at,
    centre: between(centreOver(frame, at, usual.size), frameAt(frame, at), painted),
    scaleX: scale,
    scaleY: scale,
    alpha: from.x === to.x && from.y === to.y ? 1 : shown,
    pose: isSulking && !isLeaving ? 'gloating' : usual.pose,
  };
}
