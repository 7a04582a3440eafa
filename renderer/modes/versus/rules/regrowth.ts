/** The maze never runs dry: sweets, wisps and the pumpkin all come back. */
import { TILE, tilesOfKind, type Tile } from '../../../maze/maze';
import { pick } from '../../../maze/random';
import { tileAt, tileBehind } from '../../../rules/movement';
import { landmarksOf } from '../../../rules/nights/landmarks';
import { putToSleep } from '../../../rules/nights/wisps/lines';
import { layFood } from '../../../rules/pickups';
import type { Match } from './state';

/** Clears the maze's pumpkins, of which only one is ever ripe, and sows the first. */
export function sowFirstPumpkin(game: Match): void {
  for (const tile of tilesOfKind(game.board.maze, TILE.pumpkin)) layFood(game, tile, TILE.floor);
  sowPumpkin(game, null, game.plan.tag.pumpkinTicks >> 1);
}

function sowPumpkin(game: Match, last: Tile | null, ticks: number): void {
  const others = tilesOfKind(game.board.maze, TILE.pumpkin).filter((tile) => tile !== last);
  const tile = others.length > 0 ? pick(game.random, others) : last;
  if (tile !== null) game.nextPumpkin = { tile, at: game.clock + ticks };
}

/** After everyone has moved. */
export function regrow(game: Match): void {
  const { clock, regrowing, plan } = game;
  for (const event of game.events) {
    if (event.type === 'sweet-eaten')
      regrowing.push({ tile: event.tile, at: clock + plan.tag.sweetTicks });
    if (event.type === 'pumpkin-eaten') sowPumpkin(game, event.tile, plan.tag.pumpkinTicks);
  }
  while (regrowing[0] && regrowing[0].at <= clock)
    layFood(game, regrowing.shift()!.tile, TILE.sweet);

  if (game.nextPumpkin && game.nextPumpkin.at <= clock) {
    const { tile } = game.nextPumpkin;
    layFood(game, tile, TILE.pumpkin);
    game.nextPumpkin = null;
    game.events.push({ type: 'pumpkin-ripened', tile });
  }
  if (clock % plan.tag.wispTicks !== 0) return;
  returnWisp(game);
  shedWisps(game);
}

function returnWisp(game: Match): void {
  const { maze } = game.board;
  const member = game.wisps.findIndex(({ state }) => state === 'saved');
  if (member < 0) return;
  const taken = game.wisps.flatMap((it) => (it.state === 'asleep' ? tileAt(maze, it) : []));
  const beds = landmarksOf(maze).beds.filter((bed) => !taken.includes(bed));
  if (beds.length > 0) putToSleep(game, [member], pick(game.random, beds));
}

/** Or a ghost that never made a catch would end up with every wisp in the maze. */
function shedWisps(game: Match): void {
  for (const { leader, id, members } of game.lines) {
    const ghost = leader === 'ghost' && members.length > game.plan.tag.mostKept && game.ghosts[id]!;
    if (ghost && ghost.state === 'roaming')
      putToSleep(game, [members.pop()!], tileBehind(game.board.maze, ghost));
  }
}
