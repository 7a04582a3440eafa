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
  /** Where sweets do not win the night. */
  idleSweet: -15,
  goal: 5,
  prizedRim: 8,
  prize: 16,
};
/** How far out of its way it goes to avoid each. */
const TOLL = { pumpkinTooSoon: 8, fire: 30 };
/** Once the way out is open it goes for no sweet, but likes a way that has some. */
const BARE_FLOOR_TOLL = 0.3;
/** Beyond what a ring that is called for takes, before it thinks of saving. */
const SPARE_WISPS = 8;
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
  const { cargo, toBank, isExit, rounds, task } = luresFor(game, hero);
  const appeals = new Map<Tile, number>();
  for (const tile of cargo?.lying ?? [])
    appeals.set(tile, isExit ? APPEAL.lastCargo : APPEAL.cargo);

  const carried = cargo?.carried ?? 0;
  const liking = rounds ? skill.savesRingsAt : skill.savesAt;
  const enough = Math.min(Math.max(liking, task?.takes ? task.takes + SPARE_WISPS : 0), toBank ?? Infinity);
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
  for (const tile of round ? (task?.prizes ?? []).flatMap(({ rim }) => rim) : [])
    if (food[tile] !== TILE.pumpkin) appeals.set(tile, APPEAL.prizedRim);
  for (const tile of task?.goals ?? []) appeals.set(tile, APPEAL.goal);
  const isInBounds = task?.keepsTo ?? (() => true);
  const laps = round?.laps
    .filter(({ blocks, rest }) => blocks <= skill.ringsUpTo && isInBounds(rest.at(-1)!))
    .map(({ rest, length, blocks, isPrized }) => ({
      tiles: rest,
      appeal: length + APPEAL.block * blocks + (isPrized ? APPEAL.prize : 0),
    }));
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
      if (seen.fire.includes(tile) || !isInBounds(tile)) return undefined;
      if (appeals.has(tile)) return appeals.get(tile);
      if (food[tile] === TILE.pumpkin) return pumpkin;
      if (isExit) return isExit(tile) ? APPEAL.exit : undefined;
      if (food[tile] !== TILE.sweet) return undefined;
      return task ? APPEAL.idleSweet : APPEAL.sweet;
    },
    tollOf(tile, distance) {
      if (distance < FIRE_IS_SOON && seen.fire.includes(tile)) return TOLL.fire;
      if (food[tile] === TILE.pumpkin && pumpkin === undefined && !task?.goals.includes(tile)) return TOLL.pumpkinTooSoon;
      for (const tollOf of schedule.tollOf ?? []) {
        const toll = tollOf(tile, distance);
        if (toll !== undefined) return toll;
      }
      return (isExit || task) && food[tile] === TILE.floor ? BARE_FLOOR_TOLL : 0;
    },
  };
}
