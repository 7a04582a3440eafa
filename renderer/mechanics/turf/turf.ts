/**
 * Tag, played for ground. The hero's rings claim blocks, dark or another's, a bite takes one from the ghost,
 * and a block pays its holder for as long as it is held. Ghosts dash through the line to cut it, and blow
 * out candles to put a block out.
 */
import { blockAt, blocksOf } from '../../maze/blocks';
import { boardOf } from '../../maze/board';
import type { Point, Tile } from '../../maze/maze';
import { defineMechanic } from '../../rules/mechanic';
import { centreOf } from '../../rules/movement';
import { seconds, TICKS_PER_SECOND } from '../../rules/units';
import { blocksWithinReach } from '../rings/light';
import { RINGS } from '../rings/rings';
import { isSwooping } from '../tag/dash';
import { TAG } from '../tag/tag';
import { tendCandles } from './candles';
import {
  claimOn,
  claimRinged,
  forfeit,
  incomeOf,
  payRents,
  seizeFromBitten,
  stakesOf,
} from './claims';
import { musterLine, regrowLine } from './muster';
import { turfState, turfTuning } from './state';

export const TURF = defineMechanic({
  id: 'turf',
  isLeading: true,
  needs: [RINGS, TAG],
  tuning: turfTuning,
  usual: {
    rent: 200,
    clusterTimes: 3,
    raiseTicks: seconds(60),
    leastLine: 14,
    regrowTicks: seconds(0.15),
    candleTicks: seconds(7),
    mostCandled: 2,
    sparedBlocks: 3,
    freshTicks: seconds(5),
    burnTicks: seconds(20),
    candlePoints: 25,
    lastCandlePoints: 150,
  },
  state: { schema: turfState, atDusk: () => ({ claims: [] }) },
  fit({ plan: { maze }, saved, state: { claims } }) {
    const blocks = blocksOf(boardOf(maze));
    const held = claims.map(({ block }) => block);
    const lit = RINGS.stateIn(saved)!.hallowed.map(({ block }) => block);
    return {
      claims:
        held.toSorted().join() === lit.toSorted().join() &&
        new Set(held).size === held.length &&
        claims.every(({ block, since, candles }) => {
          const { tiles, rim } = blockAt(blocks, block) ?? { tiles: [], rim: [block] };
          return (
            tiles[0] === block && since <= saved.clock && candles.every((it) => rim.includes(it))
          );
        }),
    };
  },
  on: {
    reopensBlock: (self, { tiles }) =>
      claimOn(self, tiles[0]!)?.seat !== self.world.heroes[0]!.seat,
    // Or whoever merely followed the hero would cut every ring.
    hasHandsFull: ({ world }, ghost) => !isSwooping(TAG.of(world), ghost.seat!),
    afterMoves(self) {
      const { clock } = self.world;
      claimRinged(self);
      seizeFromBitten(self);
      tendCandles(self);
      if (clock - TAG.of(self.world).state.taggedAt <= 1) musterLine(self);
      else regrowLine(self);
      if (clock % TICKS_PER_SECOND === 0) payRents(self);
      if (clock % self.tuning.raiseTicks === 0)
        self.world.events.push({ type: 'stakes-raised', stakes: stakesOf(self) });
    },
    // Whoever has left leaves nothing to the seat's next player.
    afterTick: (self) =>
      forfeit(
        self,
        self.state.claims.filter(({ seat }) => self.world.players[seat]!.role === null),
      ),

    lure({ world }, lures, hero) {
      lures.task = { prizes: blocksWithinReach(RINGS.of(world), hero), goals: [], takes: 0 };
    },
  },
  snapshot(self) {
    const placeOf = (tile: Tile): Point => centreOf(self.world.board.maze, tile);
    return {
      incomes: self.world.players.map((_, seat) => incomeOf(self, seat)),
      claims: self.state.claims.map(({ block, seat, times, candles }) => ({
        ...placeOf(block),
        seat,
        times,
        candles: candles.map(placeOf),
      })),
    };
  },
});
