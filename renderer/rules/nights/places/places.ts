/** What the ground does to those on it. Each rule acts on ghosts as well as heroes. */
import { DIRECTIONS } from '../../../maze/direction';
import { kindAt, TILE, type Tile } from '../../../maze/maze';
import { isOpen, leadsTo, neighbour } from '../../../maze/moves';
import { otherEnd } from '../../../maze/passages';
import { lanesOfHero } from '../../hero';
import { strainsLeash } from '../../leash';
import { setOff, tileAt, tileBehind, tileEntered } from '../../movement';
import type { Ghost, Hero } from '../../world';
import type { Nights } from '../state';
import { pushDoor, turnIdleDoors } from './doors';
import { isHeld, reportGraves } from './graves';

/** As a percentage of the actor's own speed. */
export function paceOfGround(game: Nights, actor: Hero | Ghost): number {
  const { currentPercent, cornPercent } = game.tuning.places!;
  const { maze } = game.board;
  const { mark } = kindAt(maze, tileAt(maze, actor));
  // Either end of a move will do, so a current runs on through a tile with a sweet or a wisp.
  const isAfloat = [tileBehind, tileEntered].some(
    (end) => kindAt(maze, end(maze, actor)).stream === actor.dir,
  );
  if (isAfloat) return currentPercent;
  if (mark === TILE.corn && 'state' in actor && actor.state === 'roaming') return cornPercent;
  return mark === TILE.grave && isHeld(game, actor) ? 0 : 100;
}

/** After everyone has moved. `before` is the tile that each hero was on. */
export function advancePlaces(game: Nights, before: ReadonlyMap<Hero, Tile>): void {
  for (const [hero, from] of before) {
    const tile = tileAt(game.board.maze, hero);
    if (tile !== from) enter(game, hero, from, tile);
    if (hero.effort === 0 && hero.caughtAt === null) drift(game, hero, tile);
  }
  turnIdleDoors(game);
  reportGraves(game);
}

function enter(game: Nights, hero: Hero, from: Tile, tile: Tile): void {
  const { maze } = game.board;
  const { seat, x, y } = hero;
  if (otherEnd(maze, from) === tile) game.events.push({ type: 'passage-taken', seat, from, tile });
  const isDry = (it: Tile): boolean => kindAt(maze, it).stream === undefined;
  const wasDry =
    isDry(from) &&
    DIRECTIONS.every(
      (dir) => neighbour(maze, from, dir) === tile || isDry(neighbour(maze, from, dir)),
    );
  if (wasDry && !isDry(tile)) game.events.push({ type: 'hero-waded', seat, at: { x, y } });
  pushDoor(game, hero, tile);
}

/** A current takes a hero round its bends. */
function drift(game: Nights, hero: Hero, tile: Tile): void {
  const { stream } = kindAt(game.board.maze, tile);
  const lanes = lanesOfHero(game, hero);
  if (stream === undefined || game.players[hero.seat]!.halts || !isOpen(lanes, tile, stream))
    return;
  if (!strainsLeash(game, hero, leadsTo(lanes, tile, stream))) setOff(hero, lanes, tile, stream);
}
