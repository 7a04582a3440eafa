/** What a pilot wants of each tile. Everything is measured in tiles of walking. */
import { kindAt, TILE, type Tile } from '../../maze/maze';
import { awaitsRescue } from '../../rules/collisions';
import { tileAt } from '../../rules/movement';
import { isGateOpen } from '../../rules/nights/gate';
import { woundsNeeded } from '../../rules/nights/king/king';
import { moodOfGrave } from '../../rules/nights/places/graves';
import type { Nights } from '../../rules/nights/state';
import { timeOfMove } from '../../rules/nights/stunts';
import { lengthOfLine } from '../../rules/nights/wisps/lines';
import type { Hero } from '../../rules/world';
import type { Glimpse } from './glimpses';
import type { Skill } from './skills';

/** How far out of its way it goes for each. */
const APPEAL = {
  sweet: 0,
  gate: 0,
  wisp: 4,
  lastWisp: 10,
  pumpkinInNeed: 6,
  save: 12,
  prey: 7,
  thief: 12,
  partner: 25,
};
/** How far out of its way it goes to avoid each. */
const TOLL = { pumpkinTooSoon: 8, hand: 4, fire: 30 };
/** Once the gate is open it goes for no sweet, but likes a way that has some. */
const BARE_FLOOR_TOLL = 0.3;
/** Hands and fire farther off than this will be over by the time it gets there. */
const SOON = { hand: 6, fire: 16 };

export interface Desires {
  mostAppeal: number;
  /** `undefined` for a tile that is not worth going to. */
  appealOf(tile: Tile): number | undefined;
  /** What a step onto a tile that far away costs, besides its movement points. */
  tollOf(tile: Tile, distance: number): number;
  /** How long a move of so many points feels. */
  timeOf(way: number, points: number): number;
}

export function desiresOf(
  game: Nights,
  hero: Hero,
  skill: Skill,
  seen: Glimpse,
  isHunted: boolean,
): Desires {
  const {
    food,
    king,
    tuning,
    board: { maze },
  } = game;
  const isLeaving = isGateOpen(game);
  const appeals = new Map<Tile, number>();
  for (const wisp of game.wisps)
    if (wisp.state === 'asleep')
      appeals.set(tileAt(maze, wisp), isLeaving ? APPEAL.lastWisp : APPEAL.wisp);

  const line = lengthOfLine(game, hero.seat);
  const enough = Math.min(
    skill.savesAt,
    king ? woundsNeeded(game, king.phase) - king.wounds : Infinity,
  );
  const isRobbed = game.lines.some(({ leader }) => leader === 'ghost');
  const wantsSave = line > 0 && (line >= enough || (king !== null && appeals.size === 0));
  const wantsFright = seen.prey.length === 0 && (isHunted || isRobbed);
  const pumpkin = wantsSave
    ? APPEAL.save
    : wantsFright
      ? APPEAL.pumpkinInNeed
      : game.wisps.length === 0
        ? APPEAL.sweet
        : undefined;
  for (const { tile, hasWisps } of seen.prey)
    appeals.set(tile, hasWisps ? APPEAL.thief : APPEAL.prey);
  for (const partner of game.heroes)
    if (awaitsRescue(game, partner)) appeals.set(tileAt(maze, partner), APPEAL.partner);

  return {
    mostAppeal: Math.max(pumpkin ?? 0, ...appeals.values()),
    timeOf: (way, points) => timeOfMove(game, hero, way, points),
    appealOf(tile) {
      if (seen.fire.includes(tile)) return undefined;
      if (appeals.has(tile)) return appeals.get(tile);
      if (food[tile] === TILE.pumpkin) return pumpkin;
      if (isLeaving) return maze.tiles[tile] === TILE.gate ? APPEAL.gate : undefined;
      return food[tile] === TILE.sweet ? APPEAL.sweet : undefined;
    },
    tollOf(tile, distance) {
      const { mark, stream } = kindAt(maze, tile);
      if (distance < SOON.fire && seen.fire.includes(tile)) return TOLL.fire;
      if (food[tile] === TILE.pumpkin && pumpkin === undefined) return TOLL.pumpkinTooSoon;
      if (!tuning.places) return 0;
      if (stream !== undefined) return 100 / tuning.places.currentPercent - 1;
      if (mark === TILE.grave && distance < SOON.hand && moodOfGrave(game, tile).mood !== 'quiet')
        return TOLL.hand;
      return isLeaving && food[tile] === TILE.floor ? BARE_FLOOR_TOLL : 0;
    },
  };
}
