/** Ways of ignoring a choice. If one does as well as choosing with care, the choice is not real. */
import type { Seat } from '../rules/command';
import type { World } from '../rules/world';
import type { Skill } from './human/skills';
import type { Pilot, PilotedMode } from './piloting';

export interface Habit {
  likings?: Pick<Skill, 'savesAt'>;
  wrap?(steer: Pilot, seat: Seat, mode: PilotedMode): Pilot;
}

const HOARDING = { savesAt: Infinity };

export type HabitName = 'ringless' | 'hasty' | 'hoarder' | 'blind' | 'first';

export const HABITS: Record<HabitName, Habit> = {
  // No mode has rings to go out of the way for.
  ringless: {},
  hasty: { likings: { savesAt: 1 } },
  hoarder: { likings: HOARDING },
  blind: { likings: HOARDING, wrap: (steer, seat) => (game) => steer(withoutGhosts(game, seat)) },
  // Whoever picks nothing is given the first on offer.
  first: {
    wrap: (steer, _, mode) => (game) =>
      mode.awaitsChoice?.(game) ? { ...steer(game), action: undefined } : steer(game),
  },
};

/** But for the one that the seat itself steers. */
function withoutGhosts(game: World, seat: Seat): World {
  return { ...game, ghosts: game.ghosts.filter((ghost) => ghost.seat === seat) };
}
