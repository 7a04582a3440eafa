/** A fair player of Harvest: it knows the minimap, what it has probed, and the ghosts in sight. */
import { directionTable, wayFrom, type DirectionTable } from '../../../maze/direction-table';
import type { Tile } from '../../../maze/maze';
import type { Command, Seat } from '../../../rules/command';
import { isWithin } from '../rules/parcels';
import type { Harvest } from '../rules/state';
import { tileAt } from '../../../rules/movement';
import { seconds, type Tenths, type Ticks } from '../../../rules/units';
import { hasFood, type Hero, type World } from '../../../rules/world';
import { Runner } from '../../../bot/runner';
import { nextChore, type Chore } from './chores';

const SIGHT: Tenths = 120;
/** With a ghost this near it forgets where it was going, and only runs. */
const TOO_NEAR: Tenths = 25;
/** How long it eats sweets before thinking again, and how long it keeps at one chore. */
const GRAZING_TICKS = seconds(4);
const PATIENCE_TICKS = seconds(25);

interface Intent {
  chore: Chore | null;
  /** To the chore; with none, to the nearest food. */
  table: DirectionTable;
  /** On the play clock. */
  until: Ticks;
}

export function createHarvestBot(seat: Seat): (game: Harvest) => Command {
  let runner: Runner | undefined;
  let intent: Intent | null = null;

  return (game) => {
    const hero = game.heroes.find((candidate) => candidate.seat === seat);
    if (!hero) return {};
    const here = tileAt(game.land.maze, hero);
    if (!intent || game.clock >= intent.until) intent = intentFrom(game, here);
    const { chore, table } = intent;

    runner ??= new Runner(game.board);
    const seen = asSeenBy(game, hero);
    const flees = seen.ghosts.some(
      (ghost) => ghost.state === 'roaming' && !ghost.frightened && isWithin(ghost, hero, TOO_NEAR),
    );
    const steering = runner.commandFor(seen, hero, {
      wants: (tile) => !flees && (chore ? tile === chore.tile : hasFood(game, tile)),
      wayOnward: (from) => (flees ? undefined : (wayFrom(table, from) ?? undefined)),
    });
    if (chore?.tile !== here) return steering;
    intent = null;
    return { ...steering, action: chore.work };
  };
}

/** Without the ghosts that are out of sight, or sitting on an extractor and no danger. */
function asSeenBy(game: Harvest, hero: Hero): World {
  const ghosts = game.ghosts.filter(
    (ghost) => ghost.state !== 'perched' && isWithin(ghost, hero, SIGHT),
  );
  return { ...game, ghosts };
}

function intentFrom(game: Harvest, here: Tile): Intent {
  const { lanes, outdoors } = game.board;
  const chore = nextChore(game, here);
  const goals = chore ? [chore.tile] : outdoors.filter((tile) => hasFood(game, tile));
  const until = game.clock + (chore ? PATIENCE_TICKS : GRAZING_TICKS);
  return { chore, table: directionTable(lanes, goals), until };
}
