/** Go round dark blocks and meet your own line, and they are hallowed. Nobody can rob a line on their rims. */
import { blocksOf } from '../../maze/blocks';
import { MAX_PLAYERS } from '../../rules/command';
import { defineMechanic } from '../../rules/mechanic';
import { seconds } from '../../rules/units';
import { isInPlay, type Hero } from '../../rules/world';
import { outlastingGhosts } from '../wisps/theft';
import { WISPS } from '../wisps/wisps';
import { endChain, noChain, settleChains } from './chain';
import { ringsOf } from './closing';
import { hallow } from './hallowing';
import { darkBlocksIn, isInLight, lightOf, relight } from './light';
import { lureRound } from './luring';
import { followHero, noPath, tilesUnder } from './paths';
import { ringState, ringTuning, type Rings } from './state';

export const RINGS = defineMechanic({
  id: 'rings',
  needs: [WISPS],
  tuning: ringTuning,
  usual: {
    grace: 2,
    rimPerSleeper: 4,
    points: 30,
    multiples: [1, 2, 4, 6],
    mostLinks: 10,
    flash: { least: 14, perTile: 1, most: 60 },
    surgeFrom: 3,
    surgeTicks: seconds(0.7),
    respiteTicks: seconds(0.7),
  },
  state: {
    schema: ringState,
    atDusk: () => ({
      paths: Array.from({ length: MAX_PLAYERS }, noPath),
      chains: Array.from({ length: MAX_PLAYERS }, noChain),
      respites: Array.from({ length: MAX_PLAYERS }, () => 0),
      hallowed: [],
    }),
  },
  fit({ plan: { maze }, saved, state: { paths, hallowed } }) {
    const isInside = (tile: number): boolean => tile < maze.tiles.length;
    return {
      paths: paths.every(({ tiles }) => tiles.every(isInside)),
      hallowed: hallowed.every(
        ({ block, from, tick }) => isInside(block) && isInside(from) && tick <= saved.tick,
      ),
    };
  },

  on: {
    // This also finds the blocks, which in the middle of play would stall a huge maze.
    attach: relight,
    onTilesChanged: relight,
    afterMoves(self) {
      const { world, state } = self;
      closeRings(self);
      if (state.respites.includes(world.clock))
        state.respites = state.respites.map((endsAt, it) =>
          outlastingGhosts(WISPS.of(world), it, endsAt),
        );
    },
    onCleared(self) {
      settleChains(self);
      for (const { seat } of self.world.heroes) endChain(self, seat, 'chain-paid');
    },
    afterTick(self) {
      if (self.world.events.length > 0) {
        settleChains(self);
        beginRespites(self);
      }
      forgetTheAbsent(self);
    },
    sheltersWisp: (self, seat, wisp) =>
      self.world.clock < self.state.respites[seat]! || isInLight(self, wisp),
    keepsWisp: isInLight,

    lure: lureRound,
  },

  snapshot: (self) => ({
    blocks: lightOf(self).of.all.length,
    hallowed: lightOf(self).blocks.size,
    chain: Math.max(...self.state.chains.map(({ links }) => links)),
  }),
});

/** Before ghosts get their turn at the line, so that a ring which is closed in time is never robbed. */
function closeRings(self: Rings): void {
  const { world, state } = self;
  if (!isInPlay(world)) return;
  let mover: Hero | undefined;
  for (const hero of world.heroes) {
    const change = hero.caughtAt === null ? followHero(self, hero) : 'none';
    // Going onward, a hero can meet nothing but a partner's line.
    if (change === 'other' || (change === 'onward' && world.heroes.length > 1)) mover ??= hero;
  }
  if (!mover) return;
  const lines = world.heroes
    .filter(({ caughtAt }) => caughtAt === null)
    .map(({ seat }) => tilesUnder(self, state.paths[seat]!));
  for (const loop of ringsOf(blocksOf(world.board), lines)) {
    const blocks = darkBlocksIn(self, loop);
    if (blocks.length > 0) hallow(self, loop, blocks, mover);
  }
}

function beginRespites({ world, tuning, state }: Rings): void {
  for (const event of world.events)
    if (event.type === 'wisps-stolen')
      state.respites[event.seat] = world.clock + tuning.respiteTicks;
}

/** Whoever is caught or has left begins again, so a seat keeps nothing for its next player. */
function forgetTheAbsent({ world, state }: Rings): void {
  for (let seat = 0; seat < MAX_PLAYERS; seat++) {
    if (state.paths[seat]!.tiles.length === 0) continue;
    if (world.heroes.some((hero) => hero.seat === seat && hero.caughtAt === null)) continue;
    state.paths[seat] = noPath();
    state.chains[seat] = noChain();
  }
}
