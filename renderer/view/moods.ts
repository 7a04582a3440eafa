/** How a showing has a figure act for a moment, without the figure knowing which mechanic asked. */
import type { Point } from '../maze/maze';

export type MoodName =
  /** A hero's. */
  | 'wary'
  | 'hiding'
  /** A ghost's. */
  | 'gloating'
  | 'flinching'
  | 'dozing'
  /** A follower's. */
  | 'reaching'
  | 'rejoicing';

export interface Mood {
  name: MoodName;
  /** From 0 to 1. */
  age: number;
  /** In tiles: what it is about. */
  cause: Point;
}

/** A figure is in one mood at a time: the last that it was put in. Times are seconds. */
export class Moods {
  private readonly spells = new WeakMap<
    object,
    Omit<Mood, 'age'> & { startsAt: number; lasts: number }
  >();

  put(figure: object, name: MoodName, cause: Point, startsAt: number, lasts: number): void {
    this.spells.set(figure, { name, cause, startsAt, lasts });
  }

  of(figure: object, time: number): Mood | undefined {
    const spell = this.spells.get(figure);
    if (!spell || time >= spell.startsAt + spell.lasts) return undefined;
    return { name: spell.name, cause: spell.cause, age: (time - spell.startsAt) / spell.lasts };
  }
}
