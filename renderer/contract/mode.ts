/** The headless half of a way to play. Its other half is a `Presentation`, in `ui/`. */
import type { Feat } from '../art/wardrobe';
import type { Skill } from '../bot/human/skills';
import type { Pilot } from '../bot/pilots';
import type { CutSceneName } from '../formats/cut-scene';
import type { Maze } from '../maze/maze';
import type { Pack } from '../maze/pack';
import type { Problem } from '../maze/problem';
import type { Build } from '../rules/builds';
import type { Command, Role, Seat } from '../rules/command';
import type { Course, Engine } from '../rules/engine';
import type { SavedWorld } from '../rules/saving';
import type { Difficulty } from '../rules/tuning';
import type { Hero, NightPlan, World } from '../rules/world';
import type { Remark } from '../text/remark';
import type { TextKey } from '../text/text-key';
import type { Almanac } from './almanac';
import type { Campaign } from './campaign';
import type { Tallier } from './medals';

/** All that a mode has to be told to begin a game. */
export interface Terms {
  difficulty: Difficulty;
  seed: number;
  /** By seat. */
  roles: (Role | null)[];
  builds: Build[];
  firstNight: number;
  /** To end sooner than the mode does. */
  lastNight?: number;
  /** Played once, in place of the mode's own mazes. */
  maze?: Maze;
  /** Played night by night, in place of them. */
  pack?: Pack;
  /** By name: the mode's own, as its `offer` lists them. */
  options?: Record<string, string | number>;
  /** From the run that this one follows on from. A `kit` is the mode's own, by name. */
  carried?: { lives: number; scores: number[]; kit?: Record<string, number> };
}

/** What is played in place of the mode's own mazes, if anything is. */
export function authoredMazes({
  maze,
  pack,
}: Pick<Terms, 'maze' | 'pack'>): readonly Maze[] | undefined {
  return maze ? [maze] : pack?.mazes;
}

/** Whether a game has been played to its end, though its last night's fanfare may be still to come. */
export function isFinished(
  { phase, night, lives }: Pick<World, 'phase' | 'night' | 'lives'>,
  { lastNight }: Pick<Course, 'lastNight'>,
): boolean {
  if (phase === 'cleared') return night === lastNight;
  return phase === 'won' || phase === 'lost' || (phase === 'death' && lives === 0);
}

/** The set-ups that a mode allows. Menus offer these, and `verify` vouches for no others. */
export interface Offer {
  /** Those that a game may begin on, in order. */
  nights: readonly number[];
  builds: readonly Build[];
  /** A game begins with at least one player in each. */
  roles: readonly Role[];
  /** One, unless given. */
  fewestPlayers?: number;
  takesMaze?: boolean;
  /** It is the mode of the players' own mazes and packs that it `suits`, from any of their nights. */
  takesPack?: boolean;
  /** Whether the menus give this mode such a maze, or a pack of these. Any, unless given. */
  suits?(mazes: readonly Maze[]): boolean;
  /** Why a valid maze will not do. */
  faultIn?(maze: Maze): Problem | undefined;
  /** The modes whose win it can carry on from, on the last of `nights`, and any feat that opens that. */
  follows?: { modes: readonly string[]; feat?: Feat };
  /** By name: what else a game may be set up with. The first of each holds where none is given. */
  options?: Record<string, readonly (string | number)[]>;
}

/** Scores that can be set side by side. It has a table for each difficulty. */
export interface Ranking {
  name: string;
  title: TextKey;
  /**
   * Of its rules, from 1. Raise it when they change what a score is worth: the tables so far close,
   * and are shown under "Earlier rules".
   */
  revision: number;
  /** By revision: what a closed one is called, where its number would not say enough. */
  earlierTitles?: Record<number, TextKey>;
  /** It takes the games that begin on this night or later, until the next table's. */
  fromNight?: number;
  /** Its games have no nights to count, so its entries show their dates. */
  isOneNight?: boolean;
  /** The least for each of its medals, if it gives any. */
  medalScores?: readonly number[];
  /** The same by closed revision, since a medal is kept. */
  earlierMedalScores?: Record<number, readonly number[]>;
}

/** How far a game has got. */
export interface Standing {
  nightsCleared: number;
  hasWon: boolean;
  /** Over all games so far. */
  medals: number;
  /** In any game so far, in a mode that gives medals. */
  hasCleared(night: number): boolean;
}

export interface Story {
  /** By the night's id: those that lead into it, and those that follow its clearing. */
  beforeNight: Record<string, CutSceneName>;
  afterNight: Record<string, CutSceneName>;
  ending: CutSceneName;
}

export interface Mode<
  G extends World = World,
  P extends NightPlan = NightPlan,
  S extends SavedWorld = SavedWorld,
> {
  engine: Engine<G, P, S>;
  courseFor(terms: Terms): Course<P>;
  offer: Offer;
  createBot(seat: Seat): Pilot<G>;
  /** A stand-in who plays as people do, to tune the mode against. */
  createHuman(skill: Skill, seed: number, seat: Seat): Pilot<G>;
  tables: readonly Ranking[];
  /** For a mode whose saved games go on under the rules that they began with. `undefined` for today's. */
  revisionOf?(firstPlan: P): number | undefined;
  /** For a mode that follows on from itself: what a won game takes with it, besides its seed and options. */
  kitOf?(game: G): Record<string, number>;
  /** For a mode with an almanac: what a game has to add to it. It is asked again and again as that goes on. */
  findingsIn?(game: G, terms: Terms, known: Almanac): Almanac;
  /** For a mode with options: what a score or a save says of them. */
  describeOptions?(options: Terms['options']): Remark[];
  feats?: Partial<Record<Feat, (standing: Standing) => boolean>>;

  /** For a mode whose players are against one another. Its games earn nothing, and have no rival. */
  contest?: {
    /** `null` until there is one. */
    winnerOf(game: G): Seat | null;
    /** What the seat is steering just now. */
    actorOf(game: G, seat: Seat): Hero | undefined;
  };
  /** Of one mode, which has a campaign: the title plays it, continues it and shows it off. */
  isHeadline?: boolean;
  campaign?: Campaign;
  /** What it lends the route lab. */
  labMazes?: readonly Maze[];
  story?: Story;
  /** For a mode that gives medals. */
  keepTally?(start: G): Tallier<G>;
  /** Whether the next tick needs the players to have chosen something, as a command's `action`. */
  awaitsChoice?(game: G): boolean;
  /** The actions that choose, by place in the snapshot's `offer`. */
  picks?: readonly string[];
  /** What the Special button adds to a command. */
  special?: Command;
  /** Whether points that have been earned are still being counted out. */
  owesPoints?(game: G): boolean;
  /** Whether a game can be put down and picked up again. */
  isResumable?: boolean;
  /** For a mode whose games each belong to a day: that day as YYYY-MM-DD, or `null` if none. */
  dateOf?(seed: number): string | null;
  seedOn?(date: string): number;
}
