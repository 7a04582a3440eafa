/** What a night's feat can ask for. Each only watches the game, so none is part of its rules. */
import { TILE, type Point, type Tile } from '../../maze/maze';
import { KEEPER } from '../../mechanics/keeper/keeper';
import { lightOf } from '../../mechanics/rings/light';
import { RINGS } from '../../mechanics/rings/rings';
import type { GhostName } from '../../rules/actors';
import type { GameEvent } from '../../rules/events';
import { tileAt } from '../../rules/movement';
import { seconds } from '../../rules/units';
import type { World } from '../../rules/world';

export interface Measure {
  /** Begins a night's watch, which is shown every tick and gives the figure so far. */
  watch(dusk: World): (game: World) => number;
  /** `best` and `total` are to be reached. `slips` and `time` are not to be passed. */
  is: 'best' | 'total' | 'slips' | 'time';
}

type EventOf<Type> = GameEvent & { type: Type };
type Reading<Type> = (event: EventOf<Type>, game: World) => number | boolean;

function overEvents(is: Measure['is'], fold: (soFar: number, next: number) => number) {
  return <Type extends GameEvent['type']>(type: Type, read: Reading<Type> = () => 1): Measure => ({
    is,
    watch() {
      let figure = 0;
      return (game) => {
        for (const event of game.events)
          if (event.type === type)
            figure = fold(figure, Number(read(event as EventOf<Type>, game)));
        return figure;
      };
    },
  });
}

const best = overEvents('best', Math.max);
const total = overEvents('total', (a, b) => a + b);
const slips = overEvents('slips', (a, b) => a + b);

const isAnyOn = ({ board: { maze } }: World, actors: readonly Point[], tile: Tile): boolean =>
  actors.some((it) => tileAt(maze, it) === tile);

const bitesOf = (kind: GhostName): Measure =>
  total('ghost-bitten', ({ ghost }, { ghosts }) => ghosts[ghost]!.kind === kind);

/** A wound changes its stance, so the one that counts is the last tick's. */
const woundsWhileDown: Measure = {
  is: 'total',
  watch() {
    let [wounds, wasDown] = [0, false];
    return (game) => {
      if (wasDown && game.events.some(({ type }) => type === 'keeper-hurt')) wounds++;
      wasDown = KEEPER.of(game).state.stance === 'down';
      return wounds;
    };
  },
};

const secondsTaken: Measure = {
  is: 'time',
  watch({ clock: dusk }) {
    return ({ clock }) => Math.ceil((clock - dusk) / seconds(1));
  },
};

/** Each has its words under `nightFeat.` and its name. */
export const MEASURES = {
  chain: best('ring-closed', ({ links }) => links),
  blocksAtOnce: best('ring-closed', ({ blocks }) => blocks.length),
  longRing: best('ring-closed', ({ loop }) => loop.length),
  blocksAlight: best('ring-closed', (_, game) => lightOf(RINGS.of(game)).blocks.size),
  oneFlash: best('ring-closed', ({ bites }) => bites),
  flashBites: total('ring-closed', ({ bites }) => bites),
  saveAtOnce: best('wisp-saved', ({ nth }) => nth),
  freeAtOnce: best('captives-freed', ({ count }) => count),
  hidings: total('hero-hid'),
  portraits: total('passage-taken'),
  doors: total('door-pushed'),
  ghostsGrabbed: total('hand-grabbed', ({ tile }, game) => isAnyOn(game, game.ghosts, tile)),
  snip: bitesOf('snip'),
  snuffer: bitesOf('snuffer'),
  miser: bitesOf('miser'),
  sextonHeld: woundsWhileDown,
  scarecrowInCorn: total(
    'keeper-moved',
    ({ stance, at }, { board: { maze } }) =>
      stance === 'down' && maze.tiles[tileAt(maze, at)] === TILE.corn,
  ),
  dowagerFloored: woundsWhileDown,
  eelDazzled: woundsWhileDown,
  woundInChain: best(
    'ring-closed',
    ({ links }, { events }) => events.some(({ type }) => type === 'keeper-hurt') && links,
  ),
  robbed: slips('wisps-stolen'),
  grabbed: slips('hand-grabbed', ({ tile }, game) => isAnyOn(game, game.heroes, tile)),
  scared: slips('elder-scared'),
  chilled: slips('hero-chilled'),
  pumpkins: slips('pumpkin-eaten'),
  time: secondsTaken,
} satisfies Record<string, Measure>;

export type MeasureName = keyof typeof MEASURES;
