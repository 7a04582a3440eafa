/** How any keeper stands in each stance. Its own portrayal starts from this. */
import type { KeeperPose } from '../../../art/keepers';
import { DX } from '../../../maze/direction';
import type { Point } from '../../../maze/maze';
import type { Ticks } from '../../../rules/units';
import type { Active } from '../../../rules/world';
import { keptIn } from '../../../view/edges';
import { inTiles, progress, sway, type Frame } from '../../../view/frame';
import { presence } from '../../../view/ghost-figure';
import { KEEPER } from '../keeper';
import { isDeadly } from '../stances';
import type { Keeper } from '../state';
import { isBurning } from '../strikes';
import { hasFallen } from '../wounds';
import { fallen, UPRIGHT, type Bearing } from './figure';
import type { Portrayal } from './portrayal';

/** In tiles: its feet are this far below its place, as a ghost's hem is. */
export const FEET = 0.65;
/** The share of its height that is kept in view. Beside the top wall it stands lower, and keeps its face. */
const KEPT_IN_VIEW = 0.7;
const HUDDLE_TICKS = 10;

/** Between two ticks, while the clock runs. */
export function ticksInStance({ blend }: Frame, { world, state }: Keeper): Ticks {
  return Math.max(0, world.clock - state.since + (world.phase === 'playing' ? blend - 1 : 0));
}

/** From 0 to 1. */
export function shareOfStance(frame: Frame, keeper: Keeper): number {
  const { since, until } = keeper.state;
  return progress(ticksInStance(frame, keeper), 0, Math.max(1, until - since));
}

/** Its scale as it huddles down to `least`, so that the blocks to be ringed show round it. */
export function huddleOf(frame: Frame, keeper: Keeper, least: number): number {
  return 1 - (1 - least) * progress(ticksInStance(frame, keeper), 0, HUDDLE_TICKS);
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The middle of a drawing of that size which stands there. */
export function centreOver({ view }: Frame, { x, y }: Point, size: number): Point {
  const centre = { x, y: y + FEET - size / 2 };
  return { x, y: keptIn(view, centre, { width: 0, height: KEPT_IN_VIEW * size }).y };
}

/** Time has stopped for it to go from one phase to the next. */
export function isRaging({ world, state }: Keeper): boolean {
  const hasJustChanged = state.phase > 0 && state.wounds === 0 && state.since === world.clock;
  return world.phase === 'surge' && hasJustChanged && state.stance !== 'reeling';
}

export function bearingOf(frame: Frame, self: Active, portrayal: Portrayal): Bearing {
  const keeper = KEEPER.of(self.world);
  const usual = usualBearing(frame, keeper, portrayal);
  const bearing = { ...usual, ...portrayal.bear?.(frame, self, usual) };
  if (hasFallen(keeper)) return fallen(frame, bearing);
  return { ...bearing, alpha: bearing.alpha * presence(frame) };
}

function usualBearing(frame: Frame, keeper: Keeper, { figure, sizes: [size] }: Portrayal): Bearing {
  const { stance, body, from, to, phase } = keeper.state;
  const glide = frame.glideOf(body);
  const isTravelling = stance === 'travelling';
  const at = isTravelling
    ? between(inTiles(from), inTiles(to), shareOfStance(frame, keeper))
    : { x: glide.x, y: glide.y };
  const { x, y } = centreOver(frame, at, size);
  const isShaking = stance === 'reeling' || isRaging(keeper);
  const stride = isDeadly(keeper) ? sway(frame, 1.6) : 0;
  const swell = isRaging(keeper) ? 1.15 : 1;
  return {
    ...UPRIGHT,
    figure,
    pose: poseOf(frame, keeper),
    phase,
    at,
    centre: { x: x + (isShaking ? 0.08 * sway(frame, 9) : 0), y: y - 0.14 * Math.abs(stride) },
    size,
    scaleX: swell,
    scaleY: swell,
    rotation:
      stance === 'down'
        ? 0.1 * sway(frame, 0.9)
        : 0.06 * stride + (isDeadly(keeper) ? 0.05 * DX[body.dir] : 0),
    alpha: isTravelling ? 1 : glide.visibility,
    isPale: stance === 'down' || stance === 'reeling',
  };
}

function poseOf(frame: Frame, keeper: Keeper): KeeperPose {
  const { stance, strikes, body } = keeper.state;
  if (stance === 'reeling') return 'hurt';
  if (stance === 'down') return 'dazed';
  if (frame.moodOf(body)?.name === 'gloating' || keeper.world.phase === 'death') return 'gloating';
  const isGettingUp = stance === 'hunting' && !isDeadly(keeper);
  const isWindingUp = strikes.some((strike) => !isBurning(keeper.world, strike));
  return isGettingUp || isWindingUp || isRaging(keeper) ? 'striking' : 'prowling';
}
