import type { Look } from '../art/wardrobe';
import type { Point } from '../maze/maze';
import type { Route } from '../maze/route-finder';
import type { Area } from '../maze/wall-outline';
import { STEPS_PER_TILE } from '../rules/units';
import type { Actor, World } from '../rules/world';
import type { CloseUp } from './close-up';
import type { Comfort } from './comfort';
import type { Glide } from './glide';
import type { Mood } from './moods';
import type { Easel } from './paint/easel';
import type { Pen } from './pen';
import type { Textures } from './textures';

/** What is drawn besides the game's own state. None of it has any effect on the game. */
export interface Dressing {
  /** By seat. */
  looks: readonly Look[];
  route?: Route & { isUnderWay: boolean };
  showsTargets?: boolean;
  rival?: Actor;
  /** In place of the usual framing. */
  closeUp?: CloseUp;
  /** Which of the mode's overlays is shown, if it has any. */
  overlay: number;
}

/** What everything that draws is given, once a frame. All times are seconds of game time. */
export interface Frame {
  game: World;
  pen: Pen;
  textures: Textures;
  /** What the ground is painted with. */
  easel: Easel;
  comfort: Comfort;
  dressing: Dressing;
  glideOf(actor: Actor): Glide;
  moodOf(figure: object): Mood | undefined;
  /** The tiles in view. */
  view: Area;
  /** How far it is from the last tick but one to the last, from 0 to 1. */
  blend: number;
  time: number;
  /** Stands still during a bite, so that everything freezes. */
  motionTime: number;
  /** Since the phase began. */
  phaseTime: number;
}

/** In tiles: the side of the square that an actor is drawn in. The figure fills 1.7 of it. */
export const ACTOR_SIZE = 1.95;

/** From a position in tenths, to tiles from the maze's corner. */
export function inTiles({ x, y }: Point): Point {
  return { x: x / STEPS_PER_TILE + 0.5, y: y / STEPS_PER_TILE + 0.5 };
}

export function isInView({ view }: Frame, { x, y }: Point, reach = ACTOR_SIZE): boolean {
  return (
    x > view.x - reach &&
    y > view.y - reach &&
    x < view.x + view.width + reach &&
    y < view.y + view.height + reach
  );
}

/** From -1 to 1, `rate` times a second; flat for those who have asked for less motion. */
export function sway({ motionTime, comfort }: Frame, rate: number, offset = 0): number {
  return comfort.reducedMotion ? 0 : Math.sin((motionTime * rate + offset) * 2 * Math.PI);
}

/** Which of `count` looping pictures to show, at `rate` pictures a second. */
export function cycle({ motionTime }: Frame, count: number, rate: number, offset = 0): number {
  return Math.floor(motionTime * rate + offset) % count;
}

/** 0 before `from`, 1 after `to`, and a straight line between. */
export function progress(time: number, from: number, to: number): number {
  return Math.min(1, Math.max(0, (time - from) / (to - from)));
}

export function easeOut(amount: number): number {
  return 1 - (1 - amount) ** 3;
}
