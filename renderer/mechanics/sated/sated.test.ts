import { expect, test } from 'vitest';
import { recordRun } from '../../../tests/support/endless';
import { until } from '../../../tests/support/games';
import { hitHero } from '../../rules/collisions';
import { putOn, stop } from '../../rules/movement';
import { paceOf } from '../../rules/travel';
import { livesLostTonight, SATED } from './sated';

const { percentPerLife, mostPercent } = SATED.usual;

function nightFor(...roles) {
  const seats = [0, 1, 2, 3].map((seat) => roles[seat] ?? null);
  return recordRun({ hand: [], lives: 9, roles: seats }, (it) => it.phase === 'playing').game;
}

/** Catches the first hero as a tick would, and waits until it is back. */
function loseLife(game) {
  const { beforeMoves } = game.schedule;
  beforeMoves.push(() => {
    for (const hero of game.heroes) hero.safeUntil = hero.seat === 0 ? 0 : 1_000_000;
    hitHero(game, game.heroes[0], 'ghost');
  });
  until(game, () => game.heroes[0].caughtAt !== null);
  beforeMoves.pop();
  until(game, () => game.heroes[0].caughtAt === null && game.phase === 'playing');
}

test('each life lost slows the ghosts, up to a limit', () => {
  const game = nightFor('hero');
  const paces = [1, 2, 3, 4].map(() => {
    loseLife(game);
    return paceOf(game, { ...game.ghosts[0], state: 'roaming' });
  });
  expect(paces).toEqual([1, 2, 3, 4].map((it) => 100 - Math.min(mostPercent, it * percentPerLife)));
  expect(livesLostTonight(game)).toBe(4);
});

test('a life that is lost by a partner who fades counts too', () => {
  const game = nightFor('hero', 'hero');
  putOn(game.heroes[1], game.board.maze, game.board.farthestTile);
  stop(game.heroes[1]);
  loseLife(game);
  expect([game.lives, livesLostTonight(game)]).toEqual([8, 1]);
});
