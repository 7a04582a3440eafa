/** Where a line is needed to win, there are always wisps enough for it, however many are saved or stolen. */
import * as z from 'zod/mini';
import { landmarks } from '../../maze/landmarks';
import { TILE, type Tile } from '../../maze/maze';
import { defineMechanic } from '../../rules/mechanic';
import { between, ticks } from '../../rules/schema';
import { pick } from '../../maze/random';
import { seconds } from '../../rules/units';
import { addSleeper, bedsTaken, sleepingWispAt } from '../wisps/lines';
import { MOST_WISPS, type Wisps } from '../wisps/state';
import { slipLast } from '../wisps/theft';
import { WISPS } from '../wisps/wisps';

export const MOST_SPARED = 300;

declare module '../../rules/events' {
  interface EventsByRules {
    spareWisps: { type: 'spare-wisp-came'; tile: Tile };
  }
}

export const SPARE_WISPS = defineMechanic({
  id: 'spare-wisps',
  needs: [WISPS],
  /** While fewer than `least` for each hero are asleep or in a line, one more comes this often. */
  tuning: z.object({ least: between(1, MOST_SPARED), everyTicks: ticks }),
  usual: { least: 48, everyTicks: seconds(0.25) },
  on: {
    whilePlaying({ world, tuning }) {
      if (world.clock % tuning.everyTicks !== 0) return;
      const flock = WISPS.of(world);
      const { wisps, lines } = flock.state;
      const free = wisps.filter(({ state }) => state === 'asleep' || state === 'following');
      if (free.length >= tuning.least * world.heroes.length) return;
      // Ghosts give theirs up first, or being robbed would be a way to make more.
      if (!lines.some((line) => line.leader === 'ghost' && slipLast(flock, line))) sow(flock);
    },
  },
});

function sow(flock: Wisps): void {
  const { world, state } = flock;
  const taken = bedsTaken(flock);
  const empty = landmarks(world.board.maze, TILE.wisp).filter((tile) => !taken.has(tile));
  if (empty.length === 0) return;
  const tile = pick(world.random, empty);
  const saved = state.wisps.find((it) => it.state === 'saved');
  if (state.wisps.length < MOST_WISPS) addSleeper(flock, tile);
  else if (saved) Object.assign(saved, sleepingWispAt(world, tile));
  world.events.push({ type: 'spare-wisp-came', tile });
}
