/** What a pilot wants of each tile. Everything is measured in tiles of walking. */
import { TILE, type Tile } from '../../maze/maze';
import { awaitsRescue } from '../../rules/collisions';
import { tileAt } from '../../rules/movement';
import type { Hero, World } from '../../rules/world';
import { luresFor } from '../senses';
import type { Glimpse } from './glimpses';
import type { Skill } from './skills';

/** How far out of its way it goes for each. */
const APPEAL = {
  sweet: 0,
  exit: 0,
  cargo: 4,
  lastCargo: 10,
  pumpkinInNeed: 6,
  save: 12,
  prey: 7,
  thief: 12,
  partner: 25,
  rim: 2,
  /** Besides the whole length of the lap. */
  block: 5,
};
/** How far out of its way it goes to avoid each. */
const TOLL = { pumpkinTooSoon: 8, fire: 30 };
/** Once the way out is open it goes for no sweet, but likes a way that has some. */
const BARE_FLOOR_TOLL = 0.3;
/** Fire farther off than this will be over by the time it gets there. */
const FIRE_IS_SOON = 16;

export interface Desires {
  mostAppeal: number;
  /** Ways that are worth something only if followed to the end. Each goes on from the tile ahead. */
  laps?: { tiles: readonly Tile[]; appeal: number }[];
  /** `undefined` for a tile that is not worth going to. */
  appealOf(tile: Tile): number | undefined;
  /** What a step onto a tile that far away costs, besides its movement points. */
  tollOf(tile: Tile, distance: number): number;
  /** How long a move of so many points feels. */
  timeOf(way: number, points: number): number;
}

export function desiresOf(
  game: World,
  hero: Hero,
  skill: Skill,
  seen: Glimpse,
  isHunted: boolean,
): Desires {
  const { food, schedule, board } = game;
  const { cargo, toBank, isExit, rounds } = luresFor(game, hero);
  const appeals = new Map<Tile, number>();
  for (const tile of cargo?.lying ?? [])
    appeals.set(tile, isExit ? APPEAL.lastCargo : APPEAL.cargo);

  const carried = cargo?.carried ?? 0;
  const enough = Math.min(rounds ? skill.savesRingsAt : skill.savesAt, toBank ?? Infinity);
  const wantsSave =
    carried > 0 && (carried >= enough || (toBank !== undefined && appeals.size === 0));
  const wantsFright = seen.prey.length === 0 && (isHunted || cargo?.isRobbed);
  const pumpkin = wantsSave
    ? APPEAL.save
    : wantsFright
      ? APPEAL.pumpkinInNeed
      : cargo
        ? undefined
        : APPEAL.sweet;
  const isOffToSave = wantsSave && food.includes(TILE.pumpkin);
  const round = skill.ringsUpTo > 0 && !isOffToSave ? rounds?.() : undefined;
  for (const tile of round?.rims ?? [])
    if (!appeals.has(tile) && food[tile] !== TILE.pumpkin) appeals.set(tile, APPEAL.rim);
  const laps = round?.laps
    .filter(({ blocks }) => blocks <= skill.ringsUpTo)
    .map(({ rest, length, blocks }) => ({ tiles: rest, appeal: length + APPEAL.block * blocks }));
  for (const { tile, isLaden } of seen.prey)
    appeals.set(tile, isLaden ? APPEAL.thief : APPEAL.prey);
  for (const partner of game.heroes)
    if (awaitsRescue(game, partner)) appeals.set(tileAt(board.maze, partner), APPEAL.partner);

  return {
    mostAppeal: Math.max(pumpkin ?? 0, ...appeals.values()),
    laps,
    timeOf: (way, points) =>
      schedule.timeOf?.reduce((time, act) => act(time, hero, way), points) ?? points,
    appealOf(tile) {
      if (seen.fire.includes(tile)) return undefined;
      if (appeals.has(tile)) return appeals.get(tile);
      if (food[tile] === TILE.pumpkin) return pumpkin;
      if (isExit) return isExit(tile) ? APPEAL.exit : undefined;
      return food[tile] === TILE.sweet ? APPEAL.sweet : undefined;
    },
    tollOf(tile, distance) {
      if (distance < FIRE_IS_SOON && seen.fire.includes(tile)) return TOLL.fire;
      if (food[tile] === TILE.pumpkin && pumpkin === undefined) return TOLL.pumpkinTooSoon;
      for (const tollOf of schedule.tollOf ?? []) {
        const toll = tollOf(tile, distance);
        if (toll !== undefined) return toll;
      }
      return isExit && food[tile] === TILE.floor ? BARE_FLOOR_TOLL : 0;
    },
  };
}
