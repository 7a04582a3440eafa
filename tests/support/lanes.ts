/** Whether an actor is somewhere that the documented moves could have taken it. */
import { DX, DY } from '../../renderer/maze/direction';
import { BAT } from '../../renderer/mechanics/bat/bat';
import { HUNTER } from '../../renderer/mechanics/hunter/hunter';
import { BUILDS } from '../../renderer/rules/builds';
import { landing, legalMoves } from './contract-moves';

export const moveCost = (maze, from, to, abilities) =>
  Math.min(
    ...legalMoves(maze, from, abilities).flatMap(([tile, cost]) => (tile === to ? [cost] : [])),
  );
export const GHOSTLY = { passesDoors: true };

/** The tiles that a position lies between; the same one twice on a centre. */
export function tilesUnder({ width, height }, { x, y }) {
  return [Math.floor, Math.ceil].map((to) => (to(y / 10) % height) * width + (to(x / 10) % width));
}

function isOnALane(maze, actor, abilities) {
  const { x, y, dir, leapSteps, stepsLeapt } = actor;
  const isInside = x >= 0 && y >= 0 && x < maze.width * 10 && y < maze.height * 10;
  if (!Number.isInteger(x) || !Number.isInteger(y) || !isInside || (x % 10 && y % 10)) return false;
  if (leapSteps > 0) {
    const end = (steps) => tilesUnder(maze, { x: x + DX[dir] * steps, y: y + DY[dir] * steps })[0];
    return (
      moveCost(maze, end(-stepsLeapt), landing(maze, end(leapSteps - stepsLeapt)), abilities) <=
      leapSteps / 10
    );
  }
  const [a, b] = tilesUnder(maze, actor);
  const [from, onto] = DX[dir] + DY[dir] > 0 ? [a, b] : [b, a];
  if (x % 10 || y % 10) return moveCost(maze, from, landing(maze, onto), abilities) < Infinity;
  return !(abilities.passesDoors ? '#_' : '#_-').includes(maze.tiles[a]);
}

export function actorsOffTheLanes(game) {
  const { heroes, ghosts, players } = game;
  const { maze } = game.board;
  const isOff = (actor, abilities) => actor && !isOnALane(maze, actor, abilities);
  return [
    ...heroes.filter((hero) => isOff(hero, BUILDS[players[hero.seat].build].abilities)),
    ...ghosts.filter((ghost) => isOff(ghost, ghost.state === 'roaming' ? {} : GHOSTLY)),
    ...[BAT.in(game)?.state.bat].filter((actor) => isOff(actor, {})),
    ...[HUNTER.in(game)?.state.hunter].filter((actor) => isOff(actor, { climb: 3, leap: 2 })),
  ];
}
