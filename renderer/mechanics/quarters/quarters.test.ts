import { describe, expect, test } from 'vitest';
import {
  hallow,
  hourWith,
  pass,
  stand,
  until,
  wispsIn,
  withGhostAtRest,
} from '../../../tests/support/hours';
import { checkRegrowths } from '../../../tests/support/regrowths';
import { LEFT } from '../../maze/direction';
import { COURSES, planOf } from '../../modes/witching/courses';
import { WITCHING } from '../../modes/witching/mode';
import { centreOf, tileAt } from '../../rules/movement';
import { layFood } from '../../rules/pickups';
import { TEMPO } from '../tempo/tempo';
import { quarterOf, tilesOf } from './frame';
import { growthOf } from './growths';
import { REGROWING } from './quarters';
import { sweetsIn } from './trail';

const BOTTOM_LEFT = 2;
const USUAL = REGROWING.usual;

const becomesWall = ({ board: { maze }, active }) =>
  tilesOf(maze, BOTTOM_LEFT).find(
    (tile, spot) =>
      maze.tiles[tile] !== '#' &&
      growthOf(REGROWING.of({ active }), BOTTOM_LEFT, 1).tiles[spot] === '#',
  );

describe('a quarter', () => {
  test('that is cleared regrows with new walls, sweets, a porch of wisps and a pumpkin', () => {
    const game = hourWith();
    const before = game.board.maze.tiles;
    hallow(game, BOTTOM_LEFT);
    pass(game, USUAL.crumbleTicks - 1);
    expect(game.board.maze.tiles).toBe(before);

    expect(pass(game, 1)).toContainEqual(expect.objectContaining({ type: 'quarter-regrown' }));
    const { maze } = game.board;
    const spots = tilesOf(maze, BOTTOM_LEFT);
    const changed = [...maze.tiles].flatMap((mark, tile) => (mark === before[tile] ? [] : tile));
    expect(changed.length).toBeGreaterThan(40);
    expect(spots).toEqual(expect.arrayContaining(changed));
    expect(sweetsIn(game, BOTTOM_LEFT).length).toBeGreaterThan(30);
    expect(spots.filter((tile) => game.food[tile] === 'o')).toHaveLength(1);
    const beds = growthOf(REGROWING.of(game), BOTTOM_LEFT).beds.map((spot) => spots[spot]);
    const asleep = wispsIn(game).filter(({ state }) => state === 'asleep');
    expect(asleep.map((it) => tileAt(maze, it))).toEqual(expect.arrayContaining(beds));
    expect(WITCHING.engine.snapshot(game).regrowths).toBe(1);
  });

  test('that sweets clear gives up its last ones to a trail, which leads to another quarter', () => {
    const game = hourWith({}, (plan) => REGROWING.tuned(plan, () => ({ lastSweets: 5 })));
    const sweets = sweetsIn(game, BOTTOM_LEFT);
    const last = sweets.find((tile) => sweets.includes(tile + 1));
    for (const tile of sweets.slice(0, -5)) layFood(game, tile, tile === last ? '.' : ' ');
    stand(game, game.heroes[0], last + 1);
    const { points } = until(game, 'quarter-cleared', { dir: LEFT });
    expect(points).toBe(USUAL.quarterPoints * TEMPO.of(game).state.tempo);
    const { from, trail } = game.events.find(({ type }) => type === 'sweets-gathered');
    expect(from).toHaveLength(5);
    expect(trail.map((tile) => game.food[tile]).join('')).toMatch(/^\.+$/);
    expect(quarterOf(game.board.maze, trail.at(-1))).not.toBe(BOTTOM_LEFT);
  });

  test('that no bite made bare pays the hero nearest to its left side, as released replays have it', () => {
    const plan = REGROWING.tuned(planOf(COURSES[0], 'normal'), () => ({ lastSweets: 5 }));
    const roles = ['hero', 'hero'];
    const game = WITCHING.engine.start({ lastNight: 1, plan: () => plan }, { seed: 1, roles });
    while (game.phase === 'ready') pass(game, 1);
    const { maze } = game.board;
    for (const tile of sweetsIn(game, BOTTOM_LEFT)) layFood(game, tile, ' ');
    const bar = ((maze.height - 1) / 2) * maze.width;
    [bar + 8, bar + 1].forEach((tile, seat) => stand(game, game.heroes[seat], tile));
    game.schedule.beforeMoves.push(() => game.events.push({ type: 'tiles-changed', tiles: [] }));
    expect(until(game, 'quarter-cleared').seat).toBe(1);
  });

  test('waits for a hero who is where a wall will rise, and then moves them safely aside', () => {
    const game = hourWith();
    const [hero] = game.heroes;
    const doomed = becomesWall(game);
    hallow(game, BOTTOM_LEFT);
    stand(game, hero, doomed);
    const since = game.clock;
    until(game, 'quarter-regrown');
    expect(game.clock - since).toBe(USUAL.crumbleTicks + USUAL.patienceTicks);
    expect(game.board.maze.tiles[doomed]).toBe('#');
    expect(game.board.maze.tiles[tileAt(game.board.maze, hero)]).not.toBe('#');
    expect(hero.safeUntil).toBe(game.clock + USUAL.shovedSafeTicks);
  });

  test('buries a ghost that a wall rises under', () => {
    const game = withGhostAtRest();
    const [ghost] = game.ghosts;
    const doomed = becomesWall(game);
    hallow(game, BOTTOM_LEFT);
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
