/** What one keeper's showing tells the code that all of them share. */
import type { KeeperFigure } from '../../../art/keepers';
import type { EffectName } from '../../../audio/effects';
import type { VOICES } from '../../../audio/voices';
import type { Block } from '../../../maze/blocks';
import type { Point } from '../../../maze/maze';
import type { Active } from '../../../rules/world';
import type { TextKey } from '../../../text/text-key';
import type { Frame } from '../../../view/frame';
import type { Lesson } from '../../presentation/showing';
import type { Stance } from '../state';
import type { Bearing } from './figure';
import type { StrikeLook } from './strikes';

export interface Portrayal<Self extends Active = Active> {
  figure: KeeperFigure;
  /** In tiles: the sides of the squares that it is drawn in, the usual one first. */
  sizes: readonly [number, ...number[]];
  /** Its other drawings, each with its size, to be made ready before play. */
  props?: readonly Prop[];
  /** Of what flies when it lands, strikes or is hurt. */
  debris: string;
  strike: StrikeLook;

  /** How it differs just now from any keeper in that stance. */
  bear?(frame: Frame, self: Self, usual: Bearing): Partial<Bearing>;
  drawBehind?(frame: Frame, self: Self, bearing: Bearing): void;
  drawInFront?(frame: Frame, self: Self, bearing: Bearing): void;

  /** The stances in which it is open to a ring until their time is up. */
  openings: readonly Stance[];
  /** In tiles, if a flash has to reach some other part than its middle. */
  weakSpotOf?(self: Self): Point;
  /** Blocks that will do once it is near them, or once there is a chain. */
  hopefulsOf?(self: Self): readonly Block[];
  /** What was wrong with a ring that it has shrugged off. */
  excuseOf(self: Self): [TextKey, Record<string, number>?];

  voice: keyof typeof VOICES;
  sounds: { strikes: EffectName; travels?: EffectName };
  /** How to hurt it, and then what else there is to know, each from a phase on. */
  lessons: readonly [Teaching, ...Teaching[]];
  epilogue: TextKey;
}

export interface Prop {
  art: string;
  size: number;
}

type Teaching = [id: Lesson['id'], phase: number];
