/** Arcade's pilots, with their eyes and hands, and with a plan for the night in place of wisps. */
import type { Desires } from '../../../bot/human/desires';
import { glimpse, type Glimpse } from '../../../bot/human/glimpses';
import { createHumanWith } from '../../../bot/human/human';
import type { Skill } from '../../../bot/human/skills';
import { TILE } from '../../../maze/maze';
import type { Command, Seat } from '../../../rules/command';
import { tileAt } from '../../../rules/movement';
import type { Hero } from '../../../rules/world';
import type { Harvest } from '../rules/state';
import { Intent } from './intent';
import { planFor } from './plans';

/** In parcels: it makes for anywhere that is this much nearer its chore. */
const STRIDE = 9;
/** How far out of its way it goes for each, and to avoid each. */
const APPEAL = { pumpkinInNeed: 6, prey: 3 };
const TOLL = { pumpkinTooSoon: 2, bareFloor: 0.3 };

export function createHarvestHuman(
  skill: Skill,
  seed: number,
  seat: Seat,
  intent = new Intent(planFor(seed)),
): (game: Harvest) => Command {
  const steer = createHumanWith<Harvest>(
    {
      glimpse,
      desiresOf: (game, hero, _, seen, isHunted) => desiresOf(game, hero, intent, seen, isHunted),
    },
    skill,
    seed,
    seat,
  );
  return (game) => {
    const hero = game.heroes.find((it) => it.seat === seat);
    const action = hero && intent.pursue(game, hero);
    return action ? { ...steer(game), action } : steer(game);
  };
}

function desiresOf(
  { food, land }: Harvest,
  hero: Hero,
  { chore, table: { cost } }: Intent,
  { prey }: Glimpse,
  isHunted: boolean,
): Desires {
  const nearEnough = Math.max(0, cost[tileAt(land.maze, hero)]! - STRIDE);
  const wantsFright = isHunted && prey.length === 0;
  return {
    mostAppeal: wantsFright ? APPEAL.pumpkinInNeed : prey.length > 0 ? APPEAL.prey : 0,
    timeOf: (_, points) => points,
    appealOf(tile) {
      if (prey.some((it) => it.tile === tile)) return APPEAL.prey;
      if (wantsFright && food[tile] === TILE.pumpkin) return APPEAL.pumpkinInNeed;
      return (chore ? cost[tile]! <= nearEnough : food[tile] === TILE.sweet) ? 0 : undefined;
    },
    tollOf(tile) {
      if (food[tile] === TILE.pumpkin) return wantsFright ? 0 : TOLL.pumpkinTooSoon;
      return food[tile] === TILE.floor ? TOLL.bareFloor : 0;
    },
  };
}
