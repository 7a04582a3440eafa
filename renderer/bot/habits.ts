/** Ways of ignoring a choice. If one does as well as choosing with care, the choice is not real. */
import type { Seat } from '../rules/command';
import type { World } from '../rules/world';
import type { Skill } from './human/skills';
import type { Pilot, PilotedMode } from './piloting';

export interface Habit {
  likings?: Partial<Pick<Skill, 'savesAt' | 'savesRingsAt' | 'ringsUpTo'>>;
  wrap?(steer: Pilot, seat: Seat, mode: PilotedMode): Pilot;
}

export const savingAt = (length: number): Habit['likings'] => ({
  savesAt: length,
  savesRingsAt: length,
});

const HOARDING = savingAt(Infinity);

export type HabitName = 'ringless' | 'hasty' | 'hoarder' | 'blind' | 'first';

export const HABITS: Record<HabitName, Habit> = {
  ringless: { likings: { ringsUpTo: 0 } },
  hasty: { likings: savingAt(1) },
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
