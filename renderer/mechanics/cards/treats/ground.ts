/** Treats for making the ground one's own. */
import { isDangerous } from '../../../rules/collisions';
import { centreOf, tileAt } from '../../../rules/movement';
import { award } from '../../../rules/score';
import { nearestHero, squaredDistance } from '../../../rules/targets';
import { seconds, type Tenths } from '../../../rules/units';
import type { Block } from '../../../maze/blocks';
import { darkBlocks, hallowBlocks, litBlocks } from '../../rings/light';
import { RINGS } from '../../rings/rings';
import { card } from '../card';
import {
  conjure,
  heroesInPlay,
  isBeside,
  isOnHallowedRim,
  isOnSpot,
  isWithin,
  layOn,
  resting,
  smite,
  spotsInMaze,
  strike,
  wakeUp,
  askRings,
} from '../deeds';

/** A little more than a ghost's own reach, so that the ground gets there first. */
const ABOUT_TO_CATCH: Tenths = 12;

export const GROUND = {
  sanctuary: card({
    numbers: { percent: [75, 65, 55] },
    ghostPace: ({ world, numbers }, ghost) =>
      isOnHallowedRim(world, ghost) ? numbers.percent : 100,
  }),

  pilgrim: card({
    numbers: { addsPercent: [15, 22, 30] },
    heroPace: ({ world, numbers }, hero) =>
      100 + (isOnHallowedRim(world, hero) ? numbers.addsPercent : 0),
  }),

  coals: card({
    numbers: { lastsTicks: [seconds(3), seconds(5), seconds(7)] },
    memory: spotsInMaze,
    answer(held, _, event) {
      if (event.type === 'ring-closed') layOn(held, event.loop);
    },
    afterMoves(held) {
      const { world } = held;
      for (const ghost of world.ghosts) {
        const hero =
          ghost.state === 'roaming' && isOnSpot(held, ghost) && nearestHero(world, ghost);
        if (hero) smite(world, hero, ghost);
      }
    },
  }),

  terrace: card({
    numbers: { addsPercent: [50, 80, 110] },
    ringPercent: ({ world, numbers }, ring) =>
      numbers.addsPercent * litBlocks(RINGS.of(world)).filter((it) => isBeside(ring, it)).length,
  }),

  treacle: card({
    numbers: { lastsTicks: [seconds(3), seconds(4.5), seconds(6)], percent: 55 },
    memory: spotsInMaze,
    answer(held, _, event) {
      if (event.type === 'sweet-eaten') layOn(held, [event.tile]);
    },
    ghostPace: (held, ghost) => (isOnSpot(held, ghost) ? held.numbers.percent : 100),
  }),

  threshold: card({
    numbers: { everyTicks: [seconds(30), seconds(20), seconds(12)] },
    memory: resting,
    afterMoves(held) {
      const { world } = held;
      for (const hero of heroesInPlay(world)) {
        const ghost = world.ghosts.find(
          (it) => isDangerous(it) && isWithin(it, hero, ABOUT_TO_CATCH),
        );
        if (ghost && isOnHallowedRim(world, hero) && wakeUp(held)) strike(world, hero, ghost, hero);
      }
    },
  }),

  tithe: card({
    numbers: { everyTicks: seconds(3), points: [200, 350, 500] },
    afterMoves({ world, numbers }) {
      const [hero] = heroesInPlay(world);
      if (!hero || world.clock % numbers.everyTicks !== 0) return;
      award(world, hero, numbers.points * (askRings(world, litBlocks)?.length ?? 0));
    },
  }),

  bonfire: card({
    numbers: { wisps: 10, blocks: [1, 2, 3] },
    answer({ world, numbers }, _, event) {
      const rings = RINGS.in(world);
      if (!rings || event.type !== 'save-ended' || event.count < numbers.wisps) return false;
      const { maze } = world.board;
      const distanceTo = ({ tiles }: Block): number =>
        squaredDistance(centreOf(maze, tiles[0]!), event.at);
      const nearest = darkBlocks(rings).sort((a, b) => distanceTo(a) - distanceTo(b));
      hallowBlocks(rings, nearest.slice(0, numbers.blocks), tileAt(maze, event.at));
      return nearest.length > 0;
    },
  }),

  wellspring: card({
    numbers: { everyTicks: [seconds(1.5), seconds(1), seconds(0.7)] },
    afterMoves({ world, cards, numbers }) {
      if (world.clock % numbers.everyTicks !== 0) return;
      for (const hero of heroesInPlay(world))
        if (isOnHallowedRim(world, hero)) conjure(cards, hero, 1);
    },
  }),
};
