/**
 * The objective of winning back the wisps that thieves hold from dusk. A thief paces round the place
 * where it began. It robs nobody, and never lets one slip: it has to be bitten, by a flash or on a pumpkin.
 */
import * as z from 'zod/mini';
import { landmarks } from '../../maze/landmarks';
import { kindOf, TILE, type Point } from '../../maze/maze';
import { leaveCrypt } from '../../rules/crypt';
import { frightTicksLeft } from '../../rules/fright';
import { defineMechanic } from '../../rules/mechanic';
import { centreOf, tileAhead } from '../../rules/movement';
import { between, listOf, percent, points } from '../../rules/schema';
import { award } from '../../rules/score';
import { nearestHero, squaredDistance } from '../../rules/targets';
import { percentOf, type Tenths } from '../../rules/units';
import { hasPumpkin, type Active, type Ghost, type World } from '../../rules/world';
import { isProwling } from '../prowl/prowl';
import { blocksCovering, taskOfRinging } from '../rings/luring';
import { RINGS } from '../rings/rings';
import { SPARE_WISPS } from '../spare-wisps/spare-wisps';
import { addSleeper, enthral } from '../wisps/lines';
import { MOST_WISPS } from '../wisps/state';
import { WISPS } from '../wisps/wisps';

const MOST_EACH = 12;
/** From a thief: a pumpkin that a pilot would hope to catch it on. */
const POUNCE: Tenths = 70;

/** A thief holds `each` of them, and goes at a percentage of a ghost's speed. Frightened it bolts, or pumpkins would do all the work. */
const tuning = z.object({
  each: between(1, MOST_EACH),
  thiefPercent: percent,
  boltPercent: percent,
  points,
});
/** Those that are still held, by their places in the night's wisps. */
const state = z.object({
  held: listOf(between(0, MOST_WISPS), MOST_EACH * kindOf(TILE.thief).limit!),
});

export type Captives = Active<z.infer<typeof tuning>, z.infer<typeof state>>;

declare module '../../rules/events' {
  interface EventsByRules {
    captives: { type: 'captives-freed'; at: Point; count: number; left: number; points: number };
  }
}

export const CAPTIVES = defineMechanic({
  id: 'captives',
  tiles: [TILE.thief],
  needs: [RINGS, SPARE_WISPS],
  tuning,
  usual: { each: 4, thiefPercent: 60, boltPercent: 250, points: 250 },
  state: { schema: state, atDusk: () => ({ held: [] }) },
  fit: ({ saved, state: { held } }) => ({
    held: held.every((member) => member < WISPS.stateIn(saved)!.wisps.length),
  }),
  on: {
    atDusk(self) {
      const [flock, { maze, ghostStarts }] = [WISPS.of(self.world), self.world.board];
      for (const [ghost, den] of ghostStarts.entries())
        for (let i = maze.tiles[den] === TILE.thief ? self.tuning.each : 0; i > 0; i--) {
          const member = addSleeper(flock, den);
          enthral(flock, ghost, member);
          self.state.held.push(member);
        }
    },
    atLineUp({ world }) {
      for (const thief of thievesIn(world)) leaveCrypt(world, thief);
    },
    beforeMoves({ world }) {
      if (isProwling(world)) return;
      for (const thief of thievesIn(world)) thief.orders = { type: 'go', to: denOf(world, thief) };
    },
    paceOf: ({ tuning: { thiefPercent, boltPercent } }, pace, actor) =>
      'kind' in actor && actor.kind === 'thief' && actor.state === 'roaming'
        ? percentOf(pace, actor.frightened ? boltPercent : thiefPercent)
        : pace,
    afterMoves: countFreed,
    isMet: ({ state: { held } }) => held.length === 0,
    isHeldFast: ({ state: { held } }, member) => held.includes(member),
    hasHandsFull: (_, { kind }) => kind === 'thief',

    lure(self, lures, hero) {
      const { world } = self;
      const [rings, gaolers, { maze }] = [RINGS.of(world), gaolersOf(self), world.board];
      const blocks = gaolers.flatMap((it) => blocksCovering(rings, denOf(world, it)));
      const pumpkins = landmarks(maze, TILE.pumpkin).filter(
        (tile) =>
          hasPumpkin(world, tile) &&
          gaolers.some((it) => squaredDistance(centreOf(maze, tile), it) <= POUNCE ** 2),
      );
      const fleeing = gaolers.filter((it) => it.frightened).map((it) => tileAhead(maze, it));
      const goals = frightTicksLeft(world) > 0 ? fleeing : pumpkins;
      lures.task = { ...taskOfRinging(rings, hero, blocks), goals };
      // With no dark block near them either, only a pumpkin will do, wherever it is.
      if (lures.cargo) lures.cargo.isRobbed = blocks.length === 0;
    },
  },
  snapshot: ({ state: { held } }) => ({ captives: held.length }),
});

function thievesIn({ ghosts }: World): Ghost[] {
  return ghosts.filter(({ kind }) => kind === 'thief');
}

function denOf({ board: { maze, ghostStarts } }: World, { index }: Ghost): Point {
  return centreOf(maze, ghostStarts[index]!);
}

/** The thieves that still have some. */
export function gaolersOf({ world, state: { held } }: Captives): Ghost[] {
  return WISPS.of(world)
    .state.lines.filter((it) => it.leader === 'ghost' && held.includes(it.members[0]!))
    .map(({ id }) => world.ghosts[id]!);
}

/** One that is stolen again afterwards is a wisp like any other. */
function countFreed(self: Captives): void {
  const { world } = self;
  const { wisps } = WISPS.of(world).state;
  const freed = self.state.held.filter((member) => wisps[member]!.state !== 'stolen');
  if (freed.length === 0) return;
  self.state.held = self.state.held.filter((member) => !freed.includes(member));
  const { x, y } = wisps[freed[0]!]!;
  const worth = freed.length * self.tuning.points;
  award(world, nearestHero(world, { x, y }) ?? world.heroes[0]!, worth);
  const left = self.state.held.length;
  world.events.push({
    type: 'captives-freed',
    at: { x, y },
    count: freed.length,
    left,
    points: worth,
  });
}
