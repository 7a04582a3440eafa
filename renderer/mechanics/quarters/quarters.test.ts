import { describe, expect, test } from 'vitest';
import { hourWith, pass, until, wispsIn } from '../../../tests/support/hours';
import { checkRegrowths } from '../../../tests/support/regrowths';
import { LEFT } from '../../maze/direction';
import { WITCHING } from '../../modes/witching/mode';
import { centreOf, putOn, stop, tileAt } from '../../rules/movement';
import { layFood } from '../../rules/pickups';
import { tilesOf } from './frame';
import { growthOf } from './growths';
import { REGROWING } from './quarters';
import { sweetsIn } from './trail';

const BOTTOM_LEFT = 2;
const USUAL = REGROWING.usual;

/** Leaves one sweet too many, the first of them beside the hero's start, and eats that. */
function clearBottomLeft(game) {
  const first = tileAt(game.board.maze, game.heroes[0]) - 1;
  const others = sweetsIn(game, BOTTOM_LEFT).filter((tile) => tile !== first);
  for (const tile of others.slice(USUAL.lastSweets)) layFood(game, tile, ' ');
  const cleared = until(game, 'quarter-cleared', { dir: LEFT });
  stand(game, game.heroes[0], game.board.heroStarts[0]);
  return cleared;
}

function stand(game, actor, tile) {
  stop(actor);
  putOn(actor, game.board.maze, tile);
  game.players[0].wish = null;
}

const becomesWall = (game) =>
  tilesOf(BOTTOM_LEFT).find(
    (tile, spot) =>
      game.board.maze.tiles[tile] !== '#' &&
      growthOf(REGROWING.of(game), BOTTOM_LEFT, 1).tiles[spot] === '#',
  );

describe('a quarter', () => {
  test('that is cleared pays, and regrows with new walls, sweets, wisps and a pumpkin', () => {
    const game = hourWith();
    const before = game.board.maze.tiles;
    expect(clearBottomLeft(game)).toMatchObject({
      quarter: BOTTOM_LEFT,
      points: USUAL.quarterPoints,
    });
    const wisps = wispsIn(game).length;
    pass(game, USUAL.crumbleTicks - 1);
    expect(game.board.maze.tiles).toBe(before);

    expect(pass(game, 1)).toContainEqual(expect.objectContaining({ type: 'quarter-regrown' }));
    const { tiles } = game.board.maze;
    const changed = [...tiles].flatMap((mark, tile) => (mark === before[tile] ? [] : tile));
    expect(changed.length).toBeGreaterThan(40);
    expect(tilesOf(BOTTOM_LEFT)).toEqual(expect.arrayContaining(changed));
    expect(sweetsIn(game, BOTTOM_LEFT).length).toBeGreaterThan(40);
    expect(tilesOf(BOTTOM_LEFT).filter((tile) => game.food[tile] === 'o')).toHaveLength(1);
    expect(wispsIn(game)).toHaveLength(wisps + USUAL.wispsPerQuarter);
    expect(WITCHING.engine.snapshot(game).regrowths).toBe(1);
  });

  test('gives up its last sweets to a trail that leads to the next quarter', () => {
    const game = hourWith();
    const start = game.board.heroStarts[0];
    for (const tile of [start + 1, start + 2]) layFood(game, tile, ' ');
    clearBottomLeft(game);
    const { from, trail } = game.events.find(({ type }) => type === 'sweets-gathered');
    expect(from).toHaveLength(USUAL.lastSweets);
    expect(trail).toEqual([start - 1, start, start + 1, start + 2]);
    expect(trail.map((tile) => game.food[tile]).join('')).toBe('....');
    expect(sweetsIn(game, BOTTOM_LEFT)).toEqual([start - 1]);
  });

  test('waits for a hero who is where a wall will rise, and then moves them safely aside', () => {
    const game = hourWith();
    const [hero] = game.heroes;
    const doomed = becomesWall(game);
    clearBottomLeft(game);
    stand(game, hero, doomed);
    const since = game.clock;
    until(game, 'quarter-regrown');
    expect(game.clock - since).toBe(USUAL.crumbleTicks + USUAL.patienceTicks);
    expect(game.board.maze.tiles[doomed]).toBe('#');
    expect(game.board.maze.tiles[tileAt(game.board.maze, hero)]).not.toBe('#');
    expect(hero.safeUntil).toBe(game.clock + USUAL.shovedSafeTicks);
  });

  test('buries a ghost that a wall rises under', () => {
    const game = hourWith({ firstGhosts: 1 });
    const [ghost] = game.ghosts;
    const doomed = becomesWall(game);
    clearBottomLeft(game);
    pass(game, USUAL.crumbleTicks - 1);
    stand(game, ghost, doomed);
    ghost.state = 'roaming';
    const { score } = game;
    expect(until(game, 'ghost-buried').at).toEqual(centreOf(game.board.maze, doomed));
    expect([ghost.state, game.score - score]).toEqual(['eyes', USUAL.burialPoints]);
  });

  test('never leaves anyone in a wall or cut off, nor eyes on a long way home', () => {
    const seen = checkRegrowths(500, 1001);
    expect(seen).toMatchObject({ inWalls: 0, cutOff: 0, detours: 0 });
    expect(seen.stepsOfEyes).toBeGreaterThan(50);
  });
});
