/** A hero can be hidden, by whatever else is on. The ghosts then go to where they last saw one. */
import * as z from 'zod/mini';
import { randomBelow } from '../../maze/random';
import { MAX_PLAYERS, type Seat } from '../../rules/command';
import { defineMechanic } from '../../rules/mechanic';
import { centreOf } from '../../rules/movement';
import { count, listOf, place, ticks } from '../../rules/schema';
import { isChaseWave, nearestHero } from '../../rules/targets';
import { seconds, type Ticks } from '../../rules/units';
import type { Active, Hero } from '../../rules/world';

/** Nowhere is safe for long: this often a hidden hero is given away, or the ghosts try somewhere else. */
const tuning = z.object({ hideTicks: ticks });
/** By seat, while there is anywhere to hide: where the ghosts think that hero is, and since when. */
const state = z.object({
  sightings: listOf(z.extend(place, { at: count, hiddenUntil: count }), MAX_PLAYERS),
});

export type Cover = Active<z.infer<typeof tuning>, z.infer<typeof state>>;

declare module '../../rules/moments' {
  interface Moments {
    givesCover(): boolean;
    /** For how long from now it hides the hero. 0 if it does not. */
    hides(hero: Hero, now: { isHidden: boolean; isGivenAway: boolean }): Ticks;
    /** Whether nothing can give that hero away just now. */
    keepsSecret(hero: Hero): boolean;
  }
}

export const COVER = defineMechanic({
  id: 'cover',
  tuning,
  usual: { hideTicks: seconds(3) },
  state: { schema: state, atDusk: () => ({ sightings: [] }) },
  fit: ({ state: { sightings } }) => ({ sightings: [0, MAX_PLAYERS].includes(sightings.length) }),
  on: {
    atLineUp: forgetSightings,
    beforeMoves(self) {
      const { world } = self;
      const { sightings } = self.state;
      if (sightings.length === 0) return;
      for (const hero of world.heroes) lookFor(self, hero);
      for (const ghost of world.ghosts) {
        const prey = isChaseWave(world) ? nearestHero(world, ghost) : null;
        const lastSeen = prey && isHidden(self, prey.seat) && sightings[prey.seat]!;
        ghost.orders = lastSeen ? { type: 'go', to: { x: lastSeen.x, y: lastSeen.y } } : null;
      }
    },
  },
});

/** Also for when there comes to be somewhere to hide. */
export function forgetSightings(self: Cover): void {
  const { schedule, heroes, clock } = self.world;
  const hasCover = schedule.givesCover?.some((gives) => gives());
  self.state.sightings = Array.from({ length: hasCover ? MAX_PLAYERS : 0 }, (_, seat) => {
    const { x, y } = heroes.find((hero) => hero.seat === seat) ?? heroes[0]!;
    return { x, y, at: clock, hiddenUntil: 0 };
  });
}

export function isHidden(self: Cover, seat: Seat): boolean {
  return self.world.clock < (self.state.sightings[seat]?.hiddenUntil ?? 0);
}

function lookFor(self: Cover, hero: Hero): void {
  const { clock, schedule, board, random } = self.world;
  const { seat, x, y } = hero;
  const sighting = self.state.sightings[seat]!;
  const isStale = clock - sighting.at >= self.tuning.hideTicks;
  const now = {
    isHidden: isHidden(self, seat),
    isGivenAway: isStale && !schedule.keepsSecret?.some((keeps) => keeps(hero)),
  };
  const longest = Math.max(0, ...(schedule.hides ?? []).map((hides) => hides(hero, now)));
  if (longest > 0) sighting.hiddenUntil = Math.max(sighting.hiddenUntil, clock + longest);
  if (now.isGivenAway || !isHidden(self, seat)) Object.assign(sighting, { x, y, at: clock });
  else if (isStale) {
    const guess = centreOf(board.maze, randomBelow(random, board.maze.tiles.length));
    Object.assign(sighting, guess, { at: clock });
  }
}
