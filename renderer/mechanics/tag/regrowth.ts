/** The maze never runs dry: sweets, wisps and the pumpkin all come back. */
import { landmarks } from '../../maze/landmarks';
import { TILE, type Tile } from '../../maze/maze';
import { pick } from '../../maze/random';
import { tileBehind } from '../../rules/movement';
import { layFood } from '../../rules/pickups';
import { bedsTaken, putToSleep } from '../wisps/lines';
import type { Wisps } from '../wisps/state';
import { WISPS } from '../wisps/wisps';
import type { Match } from './state';

/** Clears the maze's pumpkins, of which only one is ever ripe, and sows the first. */
export function sowFirstPumpkin(self: Match): void {
  const { world, tuning } = self;
  for (const tile of landmarks(world.board.maze, TILE.pumpkin)) layFood(world, tile, TILE.floor);
  sowPumpkin(self, null, tuning.pumpkinTicks >> 1);
}

function sowPumpkin({ world, state }: Match, last: Tile | null, ticks: number): void {
  const others = landmarks(world.board.maze, TILE.pumpkin).filter((tile) => tile !== last);
  const tile = others.length > 0 ? pick(world.random, others) : last;
  if (tile !== null) state.nextPumpkin = { tile, at: world.clock + ticks };
}

export function regrow(self: Match): void {
  const { world, tuning, state } = self;
  const [{ clock }, { regrowing }] = [world, state];
  for (const event of world.events) {
    if (event.type === 'sweet-eaten')
      regrowing.push({ tile: event.tile, at: clock + tuning.sweetTicks });
    if (event.type === 'pumpkin-eaten') sowPumpkin(self, event.tile, tuning.pumpkinTicks);
  }
  while (regrowing[0] && regrowing[0].at <= clock)
    layFood(world, regrowing.shift()!.tile, TILE.sweet);

  if (state.nextPumpkin && state.nextPumpkin.at <= clock) {
    const { tile } = state.nextPumpkin;
    layFood(world, tile, TILE.pumpkin);
    state.nextPumpkin = null;
    world.events.push({ type: 'pumpkin-ripened', tile });
  }
  if (clock % tuning.wispTicks !== 0) return;
  returnWisp(WISPS.of(world));
  shedWisps(WISPS.of(world), tuning.mostKept);
}

function returnWisp(wisps: Wisps): void {
  const { board, random } = wisps.world;
  const member = wisps.state.wisps.findIndex(({ state }) => state === 'saved');
  if (member < 0) return;
  const taken = bedsTaken(wisps);
  const beds = landmarks(board.maze, TILE.wisp).filter((bed) => !taken.has(bed));
  if (beds.length > 0) putToSleep(wisps, [member], pick(random, beds));
}

/** Or a ghost that never made a catch would end up with every wisp in the maze. */
function shedWisps(wisps: Wisps, mostKept: number): void {
  const { ghosts, board } = wisps.world;
  for (const { leader, id, members } of wisps.state.lines) {
    const ghost = leader === 'ghost' && members.length > mostKept && ghosts[id]!;
    if (ghost && ghost.state === 'roaming')
      putToSleep(wisps, [members.pop()!], tileBehind(board.maze, ghost));
  }
}
