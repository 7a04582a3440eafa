/** The half of a mechanic that is seen and heard. Every part of it is handed the mechanic, as it is on. */
import type { FunctionComponent } from 'preact';
import type { Drawing } from '../../art/library';
import type { Overlay } from '../../audio/layers';
import type { MazeTune } from '../../audio/tunes';
import type { Point, Tile } from '../../maze/maze';
import type { LiveGame } from '../../play/live-game';
import type { Shake } from '../../play/rumble';
import type { Soundtrack, Varied } from '../../play/soundtrack';
import type { GameEvent } from '../../rules/events';
import type { Active, Actor, Ghost, World } from '../../rules/world';
import type { TextKey } from '../../text/text-key';
import type { Translate } from '../../text/translator';
import type { Captioned } from '../../ui/hud/captions';
import type { Special } from '../../ui/hud/special-buttons';
import type { HelpLine } from '../../ui/screens/help';
import type { Pressing } from '../../ui/widgets/prompt';
import type { Effects } from '../../view/effects';
import type { Frame } from '../../view/frame';
import type { Disc } from '../../view/on-stage';
import type { Brush, Easel } from '../../view/paint/easel';
import type { Hint } from './hints';

type LessonName<Key> = Key extends `lesson.${infer Name}` ? Name : never;

/** One hint of the tutor's, shown until it has been read and followed once. */
export interface Lesson<Of = World> extends Hint<Of> {
  id: LessonName<TextKey>;
  art?: readonly Drawing[];
  /** Shown before its words, as the device in use labels it. */
  press?: Pressing;
  /** In place of its plain words. */
  View?: FunctionComponent;
  /** Lessons are for any night, unless they are about the very basics. */
  isForFirstNight?: boolean;
}

export interface Showing<T = unknown, S = unknown> {
  mechanic: { in(world: World): Active<T, S> | undefined };

  /** For one that hears `SPECIAL`. This gives it the key, the pad's and the mouse's buttons, and one on screen. */
  special?(self: Active<T, S>): Special | undefined;

  /** As in a `Landscape`, and from back to front. */
  art?(self: Active<T, S>): readonly Drawing[];
  preparations?: readonly ((frame: Frame) => unknown)[];
  /** Of those that bake marks into the ground, only one may be on. */
  marksOf?(self: Active<T, S>): (tile: Tile) => number;
  paintMark?(brush: Brush, easel: Easel, at: Point, mark: number, self: Active<T, S>): void;
  actorOf?(self: Active<T, S>): Actor | null;
  giantOf?(self: Active<T, S>): readonly Disc[];
  drawBeneath?(frame: Frame, self: Active<T, S>): void;
  drawOnGround?(frame: Frame, self: Active<T, S>): void;
  drawUnderGhosts?(frame: Frame, self: Active<T, S>): void;
  drawVeil?(frame: Frame, self: Active<T, S>): void;
  isVeiled?(self: Active<T, S>, ghost: Ghost): boolean;
  drawOverVeil?(frame: Frame, self: Active<T, S>): void;
  drawHazards?(frame: Frame, self: Active<T, S>): void;
  drawOverGhosts?(frame: Frame, self: Active<T, S>): void;
  afterTick?(effects: Effects, self: Active<T, S>): void;
  /** To each of the tick's events. `at` is in tiles, for those that have a place. */
  answer?(effects: Effects, self: Active<T, S>, event: GameEvent, at: Point): void;
  /** Another's events that the picture is not to answer while this is on. */
  hides?: readonly GameEvent['type'][];

  /** `null` silences an event. Of the rest, the last showing that has an answer is heard. */
  sounds?: Soundtrack['effects'];
  vary?(self: Active<T, S>, event: GameEvent): Varied | undefined;
  tuneOf?(self: Active<T, S>): MazeTune | undefined;
  layersOf?(self: Active<T, S>): number | undefined;
  urgencyOf?(self: Active<T, S>): number | undefined;
  isMuffled?(self: Active<T, S>): boolean;
  /** Its answers are heard over all others, wherever it is listed. A keeper's are. */
  leadsMusic?: boolean;
  /** Every showing's is heard. */
  overlayOf?(self: Active<T, S>): Overlay | undefined;
  captioned?: readonly Captioned[];
  rumblesOf?(event: GameEvent): Shake[] | undefined;

  lessons?: readonly Lesson<Active<T, S>>[];
  /** For "How to play". An objective's `goal` comes first, and the last objective's stands for all. */
  goal?: Pick<Lesson, 'id' | 'art'>;
  help?(t: Translate, self: Active<T, S>): HelpLine[];
  /** In the HUD. An objective shows how far it is from being met, and again the last stands for all. */
  Tally?: FunctionComponent<{ live: LiveGame }>;
  Progress?: FunctionComponent<{ live: LiveGame }> | null;
  /** What the results say of a win. */
  epilogue?(self: Active<T, S>): TextKey;
}

export function defineShowing<T, S>(
  mechanic: Showing<T, S>['mechanic'],
  parts: Omit<Showing<NoInfer<T>, NoInfer<S>>, 'mechanic'>,
): Showing {
  return { mechanic, ...parts };
}

type On = readonly (readonly [Showing, Active])[];

/** Every layer of every frame asks. A world's `active` is replaced and never altered. */
const known = new WeakMap<readonly Showing[], WeakMap<World['active'], On>>();

/** Those whose mechanics are on in the game, each with what it is to be handed. */
export function showingsIn(showings: readonly Showing[], world: World): On {
  if (!known.has(showings)) known.set(showings, new WeakMap());
  const byActive = known.get(showings)!;
  if (!byActive.has(world.active)) byActive.set(world.active, findOn(showings, world));
  return byActive.get(world.active)!;
}

function findOn(showings: readonly Showing[], world: World): On {
  const on: [Showing, Active][] = [];
  for (const showing of showings) {
    const self = showing.mechanic.in(world);
    if (self) on.push([showing, self]);
  }
  return on;
}
