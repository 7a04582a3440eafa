/** The moments at which a mechanic can act, in the order that they come. `tick.ts` calls them. */
import type { Point, Tile } from '../maze/maze';
import type { Commands } from './command';
import type { Tuning } from './tuning';
import type { Ghost, Hero } from './actors';

/** By a mechanic's id: its tuning. */
export type Listing = Readonly<Record<string, unknown>>;

/** All the numbers that a night is played by. */
export interface Setting {
  readonly tuning: Tuning;
  readonly mechanics: Listing;
}

interface CoreMoments {
  /** What becomes of the plan's numbers: at dusk, on being restored, and at each `retune`. */
  tune(setting: Setting): Setting;
  /** Sets what the world keeps unsaved: at dusk, and on being restored. */
  attach(): void;
  /** Once the night has been laid out, with nobody in place yet. */
  atDusk(): void;
  /** With everyone on their start: at dusk, and after each death. */
  atLineUp(): void;

  /** On every tick, before it is counted. It returns the commands that the core is to hear. */
  beforeTick(commands: Commands): Commands;
  /** Once the core has heard them. These are as the players gave them. */
  onCommands(commands: Commands): void;

  /** The next few come only in play, and this one before the play clock moves on. */
  beforeMoves(): void;
  /** As percentages: of everyone's speed, and of one actor's. Each is given what the last made of it. */
  paceOfTime(pace: number): number;
  paceOf(pace: number, actor: Hero | Ghost): number;
  /** In place of the waves, the crypt and the core's order of moves. */
  moveAll(commands: Commands): void;
  /** In place of a bite or a hit, when two touch. */
  meet(hero: Hero, ghost: Ghost): void;
  /** For each hero, with the tile that it was on. These two come even if the moves have stopped play. */
  afterMove(hero: Hero, from: Tile): void;
  afterMoves(): void;
  /** Unless they have. */
  whilePlaying(): void;
  /** A mechanic that answers this is an objective. The night is won once all of its objectives say so. */
  isMet(): boolean;
  /** Unless it has been: for a danger that is not to snatch a win away. */
  lastly(): void;

  /** Where the night was won, if an objective can say. */
  exitTaken(): Point | undefined;
  onCleared(exit: Point | undefined): void;
  onTilesChanged(): void;

  /** On every tick, frozen or not. The second is for answering events, which are all in by then. */
  afterTick(): void;
  answer(): void;
}

/** A mechanic that others are to have a say in declares moments of its own into this, as pilots do. */
export interface Moments extends CoreMoments {
  /** Whether something takes a hit in the hero's place. */
  spares(hero: Hero): boolean;
  /** Once a night's fanfare is over: whether the next has to wait, or there is to be none. */
  afterFanfare(): 'wait' | 'won' | undefined;
}

/**
 * An act, bound to whoever acts. V8 cannot inline a bound function, so the three moments that even
 * Classic has in every tick call `act(self)` instead, each from a loop of its own.
 */
interface Bound<Answer> {
  (): Answer;
  act(self: unknown): Answer;
  self: unknown;
}

export function bindAct<Self, Answer>(act: (self: Self) => Answer, self: Self): Bound<Answer> {
  return Object.assign(act.bind(undefined, self), { act, self });
}

interface BoundMoments extends CoreMoments {
  afterMoves: Bound<void>;
  whilePlaying: Bound<void>;
  isMet: Bound<boolean>;
}

type Lists<M> = { [Name in keyof M]: M[Name][] };

/** By moment: who acts in it, in order. One that is off is in no list, and so costs nothing. */
export type Schedule = Lists<BoundMoments> & Partial<Lists<Omit<Moments, keyof CoreMoments>>>;

export function emptySchedule(): Schedule {
  return {
    tune: [],
    attach: [],
    atDusk: [],
    atLineUp: [],
    beforeTick: [],
    onCommands: [],
    beforeMoves: [],
    paceOfTime: [],
    paceOf: [],
    moveAll: [],
    meet: [],
    afterMove: [],
    afterMoves: [],
    whilePlaying: [],
    isMet: [],
    lastly: [],
    exitTaken: [],
    onCleared: [],
    onTilesChanged: [],
    afterTick: [],
    answer: [],
  };
}

/** It counts, since on an empty list `for…of` costs a tick of the plain game more than its rules do. */
export function runAll(acts: readonly (() => void)[]): void {
  for (let i = 0; i < acts.length; i++) acts[i]!();
}
