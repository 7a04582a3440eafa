/** What a pilot wants of each tile. Everything is measured in tiles of walking. */
import { TILE, type Tile } from '../../maze/maze';
import { awaitsRescue } from '../../rules/collisions';
import { tileAt, tileBehind } from '../../rules/movement';
import type { Hero, World } from '../../rules/world';
import { luresFor, type Lures } from '../senses';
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
  prizedRim: 12,
  prize: 20,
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
  const lures = luresFor(game, hero);
  const { cargo, isExit, rounds, task } = lures;
  const wantsSave = hasEnoughToSave(lures, skill);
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
  const isInBounds = task?.keepsTo ?? (() => true);

  // A rim is not used up by being trodden on, so the tile just left would always be the nearest.
  const left = hero.effort > 0 ? tileBehind(board.maze, hero) : undefined;
  const isGround = (tile: Tile): boolean => tile !== left && food[tile] !== TILE.pumpkin;
  // While a ring could help to win the night, it makes no other.
  const prizes = (round && task?.prizes) ?? [];
  const appeals = new Map<Tile, number>();
  for (const tile of (prizes.length === 0 && round?.rims) || [])
    if (isGround(tile) && !cargo?.lying.has(tile)) appeals.set(tile, APPEAL.rim);
  for (const { rim } of prizes)
    for (const tile of rim) if (isGround(tile)) appeals.set(tile, APPEAL.prizedRim);
  for (const tile of task?.goals ?? []) if (tile !== left) appeals.set(tile, APPEAL.goal);
  for (const { tile, isLaden } of seen.prey)
    appeals.set(tile, isLaden ? APPEAL.thief : APPEAL.prey);
  for (const partner of game.heroes)
    if (awaitsRescue(game, partner)) appeals.set(tileAt(board.maze, partner), APPEAL.partner);
  const lying = isExit ? APPEAL.lastCargo : APPEAL.cargo;

  return {
    mostAppeal: Math.max(pumpkin ?? 0, cargo?.lying.size ? lying : 0, ...appeals.values()),
    laps: round?.laps
      .filter(({ blocks, rest }) => blocks <= skill.ringsUpTo && isInBounds(rest.at(-1)!))
      .filter(({ isPrized }) => isPrized || prizes.length === 0)
      .map(({ rest, length, blocks, isPrized }) => ({
        tiles: rest,
        appeal: length + APPEAL.block * blocks + (isPrized ? APPEAL.prize : 0),
      })),
    timeOf: (way, points) =>
      schedule.timeOf?.reduce((time, act) => act(time, hero, way), points) ?? points,
    appealOf(tile) {
      if (seen.fire.includes(tile) || !isInBounds(tile)) return undefined;
      if (appeals.has(tile)) return appeals.get(tile);
      if (cargo?.lying.has(tile)) return lying;
      if (food[tile] === TILE.pumpkin) return pumpkin;
      if (isExit) return isExit(tile) ? APPEAL.exit : undefined;
      if (food[tile] !== TILE.sweet) return undefined;
      return task ? APPEAL.idleSweet : APPEAL.sweet;
    },
    tollOf(tile, distance) {
      if (distance < FIRE_IS_SOON && seen.fire.includes(tile)) return TOLL.fire;
      if (food[tile] === TILE.pumpkin && pumpkin === undefined && !task?.goals.includes(tile))
        return TOLL.pumpkinTooSoon;
      for (const tollOf of schedule.tollOf ?? []) {
        const toll = tollOf(tile, distance);
        if (toll !== undefined) return toll;
      }
      return (isExit || task) && food[tile] === TILE.floor ? BARE_FLOOR_TOLL : 0;
    },
  };
}

function hasEnoughToSave({ cargo, toBank, rounds, task }: Lures, skill: Skill): boolean {
  if (!cargo || cargo.carried === 0) return false;
  if (toBank !== undefined && (cargo.carried >= toBank || cargo.lying.size === 0)) return true;
  const liking = rounds ? skill.savesRingsAt : skill.savesAt;
  return cargo.carried >= (task ? liking + task.takes : liking);
}
