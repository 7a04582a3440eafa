/** Each beacon sets off a raid. Rifts open near the best works, and after a warning ghosts rise from them. */
import type { Tile } from '../../../maze/maze';
import { pick } from '../../../maze/random';
import { freshTrail } from '../../../rules/circling';
import { steerGhost } from '../../../rules/ghost-steering';
import { centreOf, putOn, stop } from '../../../rules/movement';
import { award } from '../../../rules/score';
import { squaredDistance } from '../../../rules/targets';
import type { Ticks } from '../../../rules/units';
import type { Ghost } from '../../../rules/world';
import { isExtractor, workOf } from './extractors';
import { groundAround, heroWithin } from './parcels';
import type { Harvest, Rift } from './state';

export function raidersOf({ ghosts, agendas }: Harvest): Ghost[] {
  return ghosts.filter(({ index }) => agendas[index]!.mood === 'raiding');
}

/** The busiest extractors first. */
export function raidWorks(game: Harvest): void {
  const { raids } = game.tuning;
  if (!raids) return;
  const prizes = game.buildings
    .filter(isExtractor)
    .sort((a, b) => workOf(game, b) - workOf(game, a))
    .map(({ tile }) => tile);
  warnOfRaid(game, prizes, raids.raiders[game.lit.length - 1] ?? 0, raids.warningTicks);
}

/** The raiders are dealt out among the targets, in their order. */
export function warnOfRaid(game: Harvest, targets: Tile[], raiders: number, warning: Ticks): void {
  const { riftRadius } = game.tuning.raids!;
  const rifts: Rift[] = [];
  for (let i = 0; i < raiders && targets.length > 0; i++) {
    const target = targets[i % targets.length]!;
    const spots = groundAround(game.land.maze, target, riftRadius).filter(
      (tile) => game.dread[tile] === 0 && rifts.every((rift) => rift.tile !== tile),
    );
    if (spots.length > 0) rifts.push({ tile: pick(game.random, spots), target });
  }
  if (rifts.length === 0) return;
  game.raid = { rifts, strikesAt: game.clock + warning, losses: game.raid?.losses ?? 0 };
  game.events.push({ type: 'raid-warned' });
}

export function advanceRaid(game: Harvest): void {
  const { raid, clock } = game;
  if (!raid || clock < raid.strikesAt) return;
  if (raid.rifts.length > 0) {
    for (const rift of raid.rifts.splice(0)) rise(game, rift);
    game.events.push({ type: 'raid-began' });
  }
  if (raidersOf(game).length > 0) return;
  game.raid = null;
  if (game.finale) return;
  if (raid.losses > 0) return void game.events.push({ type: 'raid-ended' });
  const { sweets, points } = game.tuning.raids!.bounty;
  game.stock.sweets += sweets;
  game.tally.raidsRepelled++;
  award(game, game.heroes[0]!, points);
  game.events.push({ type: 'raid-repelled', sweets, points });
}

/** The ghost that is farthest from sight comes up through it, unless a hero is there to stamp it shut. */
function rise(game: Harvest, { tile, target }: Rift): void {
  const { agendas, heroes, land, clock } = game;
  const { stampRange, lastsTicks } = game.tuning.raids!;
  if (heroWithin(game, tile, stampRange))
    return void game.events.push({ type: 'rift-stamped', tile });
  const [ghost] = game.ghosts
    .filter(({ state }) => state === 'roaming' || state === 'waiting')
    .filter(({ seat, index }) => seat === null && agendas[index]!.mood !== 'raiding')
    .sort((a, b) => squaredDistance(b, heroes[0]!) - squaredDistance(a, heroes[0]!));
  if (!ghost) return;
  stop(ghost);
  putOn(ghost, land.maze, tile);
  ghost.state = 'roaming';
  ghost.frightened = false;
  ghost.trail = freshTrail(ghost);
  ghost.orders = { type: 'go', to: centreOf(land.maze, target) };
  agendas[ghost.index] = { mood: 'raiding', tile: target, until: clock + lastsTicks };
  steerGhost(game, ghost, null);
  game.events.push({ type: 'raider-rose', tile });
}
