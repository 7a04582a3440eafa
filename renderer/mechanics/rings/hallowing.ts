/** What a ring does: it lights its blocks, frees their sleepers, pays, and flashes. */
import type { Block } from '../../maze/blocks';
import type { Loop } from '../../maze/loops';
import type { Tile } from '../../maze/maze';
import { centreOf } from '../../rules/movement';
import { stopTime, type Hero } from '../../rules/world';
import { addSleeper, befriend } from '../wisps/lines';
import { MOST_WISPS } from '../wisps/state';
import { WISPS } from '../wisps/wisps';
import { addLink } from './chain';
import { flash, flashReachOf } from './flash';
import { forgetLight, hallowBlocks, stillPays } from './light';
import { tilesUnder } from './paths';
import type { RingClosed, Rings, RingTuning } from './state';

/** No more are freed in a night that has had this many wisps. The rest of the room is for restocking. */
export const FREES_UP_TO = MOST_WISPS / 2;

export function sleepersIn({ rimPerSleeper }: RingTuning, { rim }: Block): number {
  return Math.max(1, Math.floor(rim.length / rimPerSleeper));
}

/** Before the chain multiplies it. */
function worthOf({ points, multiples }: RingTuning, blocks: readonly Block[]): number {
  const rims = blocks.reduce((sum, { rim }) => sum + rim.length, 0);
  return points * rims * multiples[Math.min(blocks.length, multiples.length) - 1]!;
}

/** Heroes who share a ring share its worth and its sleepers, and it is a link in each one's chain. */
export function hallow(self: Rings, loop: Loop, inside: readonly Block[], mover: Hero): void {
  const { world, tuning, state } = self;
  const blocks =
    world.schedule.spreadsRing?.reduce((sum, act) => act({ loop, blocks: sum }), inside) ?? inside;
  const { heroes, from } = makersOf(self, loop, mover);
  const closer = heroes[0]!;
  if (world.schedule.reopensBlock) forgetLight(self, blocks);
  hallowBlocks(self, blocks, from);

  const ring: RingClosed = {
    type: 'ring-closed',
    seat: closer.seat,
    partners: heroes.slice(1).map(({ seat }) => seat),
    at: centreOf(world.board.maze, from),
    loop,
    blocks: blocks.map(({ tiles }) => tiles[0]!),
    links: state.chains[closer.seat]!.links + 1,
    points: 0,
    reach: flashReachOf(tuning, loop),
    bites: 0,
  };
  world.events.push(ring);
  if (!tuning.onlyLights) {
    const paying = blocks.filter((block) => stillPays(self, block));
    const share = paying.length > 0 ? Math.ceil(worthOf(tuning, paying) / heroes.length) : 0;
    for (const hero of heroes) ring.points += addLink(self, { hero, loop, blocks }, share);
    freeSleepers(self, heroes, paying);
  }
  ring.bites = flash(world, closer, loop, ring.reach);
  if (blocks.length >= tuning.surgeFrom) stopTime(world, tuning.surgeTicks);
}

/**
 * Those whose lines run along it. The one who was on it last comes first, and closed it `from` there. Of
 * two who are on it now, that is the one whose line has just moved.
 */
function makersOf(self: Rings, loop: Loop, mover: Hero): { heroes: Hero[]; from: Tile } {
  const after = new Map(loop.map((tile, i) => [tile, loop[(i + 1) % loop.length]]));
  const isAlong = (a: Tile, b: Tile | undefined): boolean =>
    b !== undefined && (after.get(a) === b || after.get(b) === a);
  const makers = self.world.heroes
    .filter(({ caughtAt }) => caughtAt === null)
    .map((hero) => {
      const line = tilesUnder(self, self.state.paths[hero.seat]!).reverse();
      const back = line.findIndex((tile, i) => isAlong(tile, line[i + 1]));
      return { hero, back, from: line[back]! };
    })
    .filter(({ back }) => back >= 0)
    .sort((a, b) => a.back - b.back || Number(b.hero === mover) - Number(a.hero === mover));
  return { heroes: makers.map(({ hero }) => hero), from: makers[0]!.from };
}

function freeSleepers({ world, tuning }: Rings, heroes: Hero[], blocks: readonly Block[]): void {
  const flock = WISPS.of(world);
  const { wisps } = flock.state;
  for (const block of blocks)
    for (let i = sleepersIn(tuning, block); i > 0 && wisps.length < FREES_UP_TO; i--) {
      const member = addSleeper(flock, block.tiles[i % block.tiles.length]!);
      befriend(flock, heroes[member % heroes.length]!, member, 'wisp-freed');
    }
}
