/** Every kind of tile. Files, share codes, the editor, the checks and the moves all go by this. */
import { DOWN, LEFT, RIGHT, UP, type Direction } from './direction';
import type { Problem } from './problem';

/** What a tile may ask for in place of eating sweets. */
export type Objective = 'king' | 'hallow' | 'rescue' | 'escort' | 'outrun';

export interface TileEntry {
  /** One ASCII character. Files are read in either case, so no two may differ by case alone. */
  readonly mark: string;
  /** Its name in Tiled maps and on the command line, in lower case. */
  readonly word: string;
  /** The first version of the maze formats that has it. */
  readonly since: number;
  /** Only ghosts stand in a door. Nobody stands on a gap or a wall, but a gap can be leapt. */
  readonly footing: 'ground' | 'door' | 'gap' | 'wall';
  /** Joins its neighbours whatever their height. */
  readonly isLadder?: boolean;
  /** No move onto it or off it may go against this. */
  readonly stream?: Direction;
  /** A maze has two of it or none. Whoever reaches the middle of one is at once on the other. */
  readonly isPassage?: boolean;
  /** A ghost starts on it: one of that kind or, with `any`, whichever the night has next. */
  readonly ghost?: string;
  readonly objective?: Objective;
  /** The most that a maze may have, since each costs work on every tick. */
  readonly limit?: number;
  /** If the hero has to be able to get to it: what to say when there is no way. */
  readonly cutOff?: Problem['key'];
  /** Its marks in a Berkeley layout, of which the first is written; or another's, and why. */
  readonly lay:
    { readonly marks: string } | { readonly standIn: string; readonly dropped: Problem['key'] };
  readonly tiled: {
    /** What others call it, in the singular. */
    readonly words: string;
    /** Of several words in a name the lowest rank wins: a "ghost door" is a door. */
    readonly rank: number;
    /** An object with this stands on one tile, where the lowest wins. Others cover an area. */
    readonly piece?: number;
  };
}

const PASSAGE = {
  since: 2,
  footing: 'ground',
  isPassage: true,
  lay: { standIn: ' ', dropped: 'problem.droppedPassages' },
  tiled: { rank: 120, words: '' },
} as const;

const CURRENT = {
  since: 2,
  footing: 'ground',
  lay: { standIn: ' ', dropped: 'problem.droppedCurrents' },
  tiled: { rank: 120, words: '' },
} as const;

const OWN_GHOST = {
  since: 3,
  footing: 'ground',
  limit: 20,
  lay: { standIn: 'G', dropped: 'problem.droppedGhostKinds' },
  tiled: { rank: 120, words: '' },
} as const;

/** In the order of the editor's palette. The keys name each kind's text and icon. */
export const TILE_KINDS = {
  wall: {
    mark: '#',
    word: 'wall',
    since: 1,
    footing: 'wall',
    lay: { marks: '%' },
    tiled: {
      rank: 20,
      words: 'wall block brick solid collide collision collider obstacle border hedge',
    },
  },
  floor: {
    mark: ' ',
    word: 'floor',
    since: 1,
    footing: 'ground',
    lay: { marks: ' ' },
    tiled: {
      rank: 110,
      words: 'floor ground path road corridor empty blank background bg walkable',
    },
  },
  sweet: {
    mark: '.',
    word: 'sweet',
    since: 1,
    footing: 'ground',
    cutOff: 'problem.sweetCutOff',
    lay: { marks: '.' },
    tiled: { rank: 60, piece: 4, words: 'sweet dot pacdot food coin candy candie point seed' },
  },
  pumpkin: {
    mark: 'o',
    word: 'pumpkin',
    since: 1,
    footing: 'ground',
    cutOff: 'problem.pumpkinCutOff',
    lay: { marks: 'o' },
    tiled: {
      rank: 30,
      piece: 3,
      words: 'pumpkin power powerup powerpill powerpellet energizer energiser capsule super big',
    },
  },
  heroStart: {
    mark: 'P',
    word: 'hero',
    since: 1,
    footing: 'ground',
    lay: { marks: 'P' },
    tiled: { rank: 80, piece: 1, words: 'hero player pacman pac' },
  },
  ghostStart: {
    mark: 'G',
    word: 'ghost',
    since: 1,
    footing: 'ground',
    ghost: 'any',
    lay: { marks: 'G1234' },
    tiled: { rank: 50, piece: 2, words: 'ghost enemy enemie monster blinky pinky inky clyde' },
  },
  door: {
    mark: '-',
    word: 'door',
    since: 1,
    footing: 'door',
    // As floor, so that the ghosts still get out.
    lay: { standIn: ' ', dropped: 'problem.droppedDoors' },
    tiled: { rank: 10, words: 'door gate' },
  },
  ladder: {
    mark: 'H',
    word: 'ladder',
    since: 1,
    footing: 'ground',
    isLadder: true,
    lay: { standIn: ' ', dropped: 'problem.droppedLadders' },
    tiled: { rank: 90, words: 'ladder stair' },
  },
  gap: {
    mark: '_',
    word: 'gap',
    since: 1,
    footing: 'gap',
    lay: { standIn: '%', dropped: 'problem.droppedGaps' },
    tiled: { rank: 100, words: 'gap hole pit' },
  },
  wisp: {
    mark: 'w',
    word: 'wisp',
    since: 2,
    footing: 'ground',
    cutOff: 'problem.wispCutOff',
    limit: 250,
    lay: { standIn: ' ', dropped: 'problem.droppedWisps' },
    tiled: { rank: 120, words: 'wisp' },
  },
  gate: {
    mark: 'E',
    word: 'exit',
    since: 2,
    footing: 'ground',
    cutOff: 'problem.gateCutOff',
    lay: { standIn: ' ', dropped: 'problem.droppedGates' },
    tiled: { rank: 120, words: '' },
  },
  grave: {
    mark: '+',
    word: 'grave',
    since: 2,
    footing: 'ground',
    limit: 1000,
    lay: { standIn: ' ', dropped: 'problem.droppedGraves' },
    tiled: { rank: 120, words: '' },
  },
  corn: {
    mark: 'Y',
    word: 'corn',
    since: 2,
    footing: 'ground',
    lay: { standIn: ' ', dropped: 'problem.droppedCorn' },
    tiled: { rank: 120, words: '' },
  },
  revolvingDoor: {
    mark: 'X',
    word: 'revolving-door',
    since: 2,
    footing: 'ground',
    limit: 250,
    lay: { standIn: ' ', dropped: 'problem.droppedRevolvingDoors' },
    tiled: { rank: 120, words: '' },
  },
  passage1: { mark: '1', word: 'passage-1', ...PASSAGE },
  passage2: { mark: '2', word: 'passage-2', ...PASSAGE },
  passage3: { mark: '3', word: 'passage-3', ...PASSAGE },
  currentUp: { mark: '^', word: 'current-up', stream: UP, ...CURRENT },
  currentLeft: { mark: '<', word: 'current-left', stream: LEFT, ...CURRENT },
  currentDown: { mark: 'v', word: 'current-down', stream: DOWN, ...CURRENT },
  currentRight: { mark: '>', word: 'current-right', stream: RIGHT, ...CURRENT },
  king: {
    mark: 'K',
    word: 'king',
    since: 2,
    footing: 'wall',
    objective: 'king',
    limit: 1,
    lay: { standIn: '%', dropped: 'problem.droppedKing' },
    tiled: { rank: 120, words: '' },
  },
  shrine: {
    mark: '*',
    word: 'shrine',
    since: 3,
    footing: 'wall',
    objective: 'hallow',
    limit: 250,
    lay: { standIn: '%', dropped: 'problem.droppedShrines' },
    tiled: { rank: 120, words: '' },
  },
  thief: { mark: 'T', word: 'thief', ghost: 'thief', objective: 'rescue', ...OWN_GHOST },
  elder: {
    mark: 'B',
    word: 'elder',
    since: 3,
    footing: 'ground',
    objective: 'escort',
    cutOff: 'problem.elderCutOff',
    limit: 1,
    lay: { standIn: ' ', dropped: 'problem.droppedElder' },
    tiled: { rank: 120, words: '' },
  },
  gloom: {
    mark: 'D',
    word: 'gloom',
    since: 3,
    footing: 'ground',
    objective: 'outrun',
    limit: 250,
    lay: { standIn: ' ', dropped: 'problem.droppedGloom' },
    tiled: { rank: 120, words: '' },
  },
  snip: { mark: 'S', word: 'snip', ghost: 'snip', ...OWN_GHOST },
  snuffer: { mark: 'N', word: 'snuffer', ghost: 'snuffer', ...OWN_GHOST },
  miser: { mark: 'M', word: 'miser', ghost: 'miser', ...OWN_GHOST },
} as const satisfies Record<string, TileEntry>;
