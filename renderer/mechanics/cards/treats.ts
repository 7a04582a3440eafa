/** Treats that work by themselves. */
import * as z from 'zod/mini';
import { shuffled } from '../../maze/generator/shuffled';
import { TILE } from '../../maze/maze';
import { isDangerous } from '../../rules/collisions';
import { MAX_PLAYERS } from '../../rules/command';
import { frightTicksLeft } from '../../rules/fright';
import { centreOf, tileAt } from '../../rules/movement';
import { eatAt, layFood } from '../../rules/pickups';
import { bySeat, count } from '../../rules/schema';
import { nearestHero } from '../../rules/targets';
import { seconds, STEPS_PER_TILE } from '../../rules/units';
import type { Hero } from '../../rules/world';
import { SWEETS } from '../sweets/sweets';
import { befriend, sleepingWispAt } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';
import { card, type Held } from './card';
import {
  byLine,
  conjure,
  ghostsWithin,
  heroesInPlay,
  isWithin,
  pointOf,
  smite,
  spots,
} from './deeds';

/** By seat: sweets eaten with hardly a gap, and until when the next one counts. */
const streaks = z.object({ streaks: bySeat(z.object({ count, until: count })) });

export function isInSugarRush(
  { world, numbers, memory }: Held<{ sweets: number }, z.infer<typeof streaks>>,
  { seat }: Hero,
): boolean {
  const streak = memory.streaks[seat]!;
  return world.clock < streak.until && streak.count >= numbers.sweets;
}

export const TREATS = {
  magnet: card({
    numbers: { reach: 26 },
    afterMoves({ world, numbers: { reach } }) {
      const { maze } = world.board;
      const rows = Math.ceil(reach / STEPS_PER_TILE) + 1;
      for (const hero of heroesInPlay(world)) {
        const here = tileAt(maze, hero);
        const last = Math.min(world.food.length - 1, here + rows * maze.width);
        for (let tile = Math.max(0, here - rows * maze.width); tile <= last; tile++) {
          if (world.food[tile] !== TILE.sweet || !isWithin(centreOf(maze, tile), hero, reach))
            continue;
          eatAt(world, hero, tile);
          world.events.push({ type: 'sweet-pulled', seat: hero.seat, tile });
        }
      }
    },
  }),

  fangs: card({
    // A little more than a ghost's own reach, so that the wisps get there first.
    numbers: { reach: 10, everyTicks: seconds(10) },
    memory: { schema: z.object({ readyAt: count }), fresh: () => ({ readyAt: 0 }) },
    afterMoves({ world, numbers: { reach, everyTicks }, memory }) {
      const { lines, wisps } = WISPS.of(world).state;
      for (const { leader, id, members } of lines) {
        if (leader !== 'hero' || world.phase !== 'playing' || world.clock < memory.readyAt)
          continue;
        const hero = heroesInPlay(world).find(({ seat }) => seat === id);
        const thief = world.ghosts.find(
          (it) => isDangerous(it) && members.some((wisp) => isWithin(wisps[wisp]!, it, reach)),
        );
        if (!hero || !thief) continue;
        memory.readyAt = world.clock + everyTicks;
        world.events.push({ type: 'wisps-bit', at: pointOf(thief) });
        smite(world, hero, thief);
      }
    },
  }),

  encore: card({
    numbers: { onceIn: 2 },
    answer({ world, numbers }, hero, event) {
      if (event.type === 'wisp-saved' && event.nth % numbers.onceIn === 0) conjure(world, hero, 1);
    },
  }),

  regrowth: card({
    numbers: { growsTicks: seconds(8) },
    memory: {
      schema: spots,
      fresh: () => ({ spots: [] }),
      lastsTheNight: true,
      fits: (memory, { plan }) =>
        memory.spots.every((it) => plan.maze.tiles[it.tile] === TILE.pumpkin),
    },
    answer({ world, numbers, memory }, _, event) {
      if (event.type !== 'pumpkin-eaten') return;
      memory.spots = memory.spots.filter(({ tile }) => tile !== event.tile);
      memory.spots.push({ tile: event.tile, until: world.clock + numbers.growsTicks });
    },
    beforeMoves({ world, memory }) {
      for (const { tile, until } of memory.spots) {
        if (world.clock < until) continue;
        layFood(world, tile, TILE.pumpkin);
        world.events.push({ type: 'pumpkin-sprouted', tile });
      }
      memory.spots = memory.spots.filter(({ until }) => world.clock < until);
    },
  }),

  nursery: card({
    numbers: { wisps: 16 },
    atDusk({ world, numbers }) {
      const sweets = world.board.outdoors.filter((tile) => world.food[tile] === TILE.sweet);
      for (const tile of shuffled(world.random, sweets).slice(0, numbers.wisps)) {
        layFood(world, tile, TILE.floor);
        WISPS.of(world).state.wisps.push(sleepingWispAt(world, tile));
      }
    },
  }),

  pinata: card({
    numbers: { wisps: 4 },
    answer({ world, numbers }, hero, { type }) {
      if (type === 'ghost-bitten') conjure(world, hero, numbers.wisps);
    },
  }),

  feast: card({
    numbers: { addsTicks: seconds(2) },
    answer({ world, numbers }, _, event) {
      if (event.type !== 'ghost-bitten' || frightTicksLeft(world) === 0) return;
      world.frightEndsAt += numbers.addsTicks;
      world.events.push({ type: 'fright-fed', at: event.at });
    },
  }),

  firework: card({
    numbers: { reach: 40, reachPerWisp: 6 },
    answer({ world, numbers }, hero, event) {
      if (event.type !== 'save-ended') return;
      const reach = numbers.reach + numbers.reachPerWisp * event.count;
      world.events.push({ type: 'firework-burst', seat: hero.seat, at: event.at, reach });
      for (const ghost of ghostsWithin(world, event.at, reach)) smite(world, hero, ghost);
    },
  }),

  rush: card({
    numbers: { sweets: 10, gapTicks: seconds(0.6), percent: 125 },
    memory: {
      schema: streaks,
      fresh: () => ({
        streaks: Array.from({ length: MAX_PLAYERS }, () => ({ count: 0, until: 0 })),
      }),
    },
    answer({ world, numbers, memory }, hero, { type }) {
      if (type !== 'sweet-eaten') return;
      const streak = memory.streaks[hero.seat]!;
      streak.count = world.clock < streak.until ? streak.count + 1 : 1;
      streak.until = world.clock + numbers.gapTicks;
      if (streak.count === numbers.sweets)
        world.events.push({ type: 'rush-began', seat: hero.seat, at: pointOf(hero) });
    },
    heroPace: (held, hero) => (isInSugarRush(held, hero) ? held.numbers.percent : 100),
  }),

  tailwind: card({
    numbers: { percentPerWisp: 2, mostPercent: 30 },
    heroPace: ({ world, numbers }, hero) => 100 + byLine(world, hero, numbers),
  }),

  treacle: card({
    numbers: { lastsTicks: seconds(4), percent: 45 },
    memory: {
      schema: spots,
      fresh: () => ({ spots: [] }),
      fits: (memory, { plan }) => memory.spots.every((it) => it.tile < plan.maze.tiles.length),
    },
    answer({ world: { clock }, numbers, memory }, _, event) {
      if (event.type !== 'sweet-eaten') return;
      memory.spots = memory.spots.filter((it) => clock < it.until && it.tile !== event.tile);
      memory.spots.push({ tile: event.tile, until: clock + numbers.lastsTicks });
    },
    ghostPace({ world: { board, clock }, numbers, memory }, ghost) {
      const here = tileAt(board.maze, ghost);
      return memory.spots.some(({ tile, until }) => tile === here && clock < until)
        ? numbers.percent
        : 100;
    },
  }),

  homesick: card({
    numbers: { everyTicks: seconds(0.5) },
    afterMoves({ world, numbers }) {
      if (world.clock % numbers.everyTicks !== 0) return;
      const wisps = WISPS.of(world);
      for (const { leader, id, members } of wisps.state.lines) {
        const hero =
          leader === 'ghost' && members.length > 0 && nearestHero(world, world.ghosts[id]!);
        if (hero) befriend(wisps, hero, members.pop()!, 'wisp-regained');
      }
    },
  }),

  helmet: card({
    numbers: {},
    atLineUp({ world: { heroes, clock }, cards }) {
      if (clock === cards.state.duskAt) for (const hero of heroes) hero.isTough = true;
    },
  }),

  key: card({
    numbers: { soonerPercent: 20 },
    tune: ({ numbers }, setting) =>
      SWEETS.tuned(setting, ({ percent }) => ({
        percent: Math.max(1, percent - numbers.soonerPercent),
      })),
  }),

  bellows: card({
    numbers: { savesTicks: seconds(1) },
    needsSpecial: true,
    answer({ world: { clock }, cards, numbers }, { seat }, { type }) {
      const special = cards.state.specials[seat]!;
      // Not quite to now, so that its being ready is still announced.
      if (type === 'wisp-woke' && special.readyAt > clock)
        special.readyAt = Math.max(clock + 1, special.readyAt - numbers.savesTicks);
    },
  }),
};
