/** What a place is made of. Each is a file in `places/`, in its daylight colours. Lengths are in tiles. */
import type { Mood } from '../../../art/themes';
import type { Size } from '../../../maze/maze';
import type { LampName } from './lamps';
import type { Sketch } from './sketch';

/** A drawing that repeats in both directions. What runs over one edge comes in at the other. */
export interface Weave extends Size {
  colour: string;
  draw(sketch: Sketch): void;
}

/** A line round the top of a wall. */
interface Edging {
  colour: string;
  width: number;
}

/** Small things that stand along a wall's edge, about `apart` from each other. */
interface Trim {
  on: readonly Side[];
  apart: number;
  /** About its foot, and no farther from that than `TRIM_REACH`. There are a few, by the sketch's chance. */
  draw(sketch: Sketch): void;
}

/** The back and the front are the top's upper and lower edges, and the foot is on the floor. */
export type Side = 'back' | 'front' | 'flank' | 'foot';

/** From a wall's outline: how far up its top is, and how far down its foot. Both stay on its own tile. */
export const RISE = 0.2;
export const TRIM_REACH = 0.6;

export interface Weather {
  /** A path about its middle, no more than half a tile across. */
  shape: string;
  colour: string;
  /** Of its line. It is filled if this is absent. */
  width?: number;
  /** In tiles a second, and how far it swings from side to side. */
  drift: { x: number; y: number; swing: number };
  /** From appearing to fading away. */
  seconds: number;
}

export interface Material {
  floor: Weave;
  /** The shape of the pale light that lies here and there on the floor, within three tiles of its middle. */
  gleam: string;
  top: Weave;
  /** Of the one tile that it is high, only what is between 0.5 and 0.92 shows under a straight edge. */
  front: Weave;
  edgings: readonly Edging[];
  trims: readonly Trim[];
  weather: Partial<Record<Mood, Weather>> & { usual: Weather };

  /** A block has one kind of each of these. The lamps are there in the dark too. */
  lamps: readonly LampName[];
  /** What grows on its top once it is lit, about its own middle. */
  blooms: readonly ((sketch: Sketch) => void)[];
  /** What lights up along the front of a wide one. It is a tile wide, and hangs from the top's edge. */
  hangings: readonly ((sketch: Sketch) => void)[];
}
