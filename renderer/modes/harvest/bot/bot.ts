/** A fair player of Harvest: it knows the minimap, what it has probed, and the ghosts in sight. */
import { wayFrom } from '../../../maze/direction-table';
import type { Command, Seat } from '../../../rules/command';
import { isWithin } from '../rules/parcels';
import type { Harvest } from '../rules/state';
import type { Tenths } from '../../../rules/units';
import { hasFood, type Hero, type World } from '../../../rules/world';
import { Runner } from '../../../bot/runner';
import { Intent } from './intent';
import { THOROUGH } from './plans';

const SIGHT: Tenths = 120;
/** With a ghost this near it forgets where it was going, and only runs. */
const TOO_NEAR: Tenths = 25;

export function createHarvestBot(seat: Seat): (game: Harvest) => Command {
  let runner: Runner | undefined;
  const intent = new Intent(THOROUGH);

  return (game) => {
    const hero = game.heroes.find((candidate) => candidate.seat === seat);
    if (!hero) return {};
    const action = intent.pursue(game, hero);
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
    return action ? { ...steering, action } : steering;
  };
}

/** Without the ghosts that are out of sight, or sitting on an extractor and no danger. */
function asSeenBy(game: Harvest, hero: Hero): World {
  const ghosts = game.ghosts.filter(
    (ghost) => ghost.state !== 'perched' && isWithin(ghost, hero, SIGHT),
  );
  return { ...game, ghosts };
}
