/** The words that makers of maze games use for things, as far as they agree. */
import { TILE } from '../../maze/maze';
import type { Meaning } from './symbols';

/** A sweet or a pumpkin, depending on the game. Only their numbers can tell. */
export const EDIBLE = 'edible';

/** The first line that matches wins: a "ghost door" is a door, and a "power pill" a pumpkin. */
const VOCABULARY: [Meaning | typeof EDIBLE, string][] = [
  [
    'ignore',
    'target scatter portal teleport warp tunnel fruit cherry bonus camera decor decoration',
  ],
  [TILE.door, 'door gate'],
  [TILE.wall, 'wall block brick solid collide collision collider obstacle border hedge'],
  [
    TILE.pumpkin,
    'pumpkin power powerup powerpill powerpellet energizer energiser capsule super big',
  ],
  ['ignore', 'house home pen zone area'],
  [TILE.ghostStart, 'ghost enemy enemie monster blinky pinky inky clyde'],
  [TILE.sweet, 'sweet dot pacdot food coin candy candie point seed'],
  [EDIBLE, 'pill pellet item pickup collectible gem'],
  [TILE.heroStart, 'hero player pacman pac'],
  [TILE.ladder, 'ladder stair'],
  [TILE.gap, 'gap hole pit'],
  [TILE.floor, 'floor ground path road corridor empty blank background bg walkable'],
];

/** Whose start it is, other words may say; a "spawn point" is no sweet. */
const START = /^(re)?(spawn|start)(er|point)?$/;

const RANK_BY_WORD = new Map(
  VOCABULARY.flatMap(([, words], rank) => words.split(' ').map((word) => [word, rank] as const)),
);

export function meaningOfName(name: string): Meaning | typeof EDIBLE | undefined {
  const words = name
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .split(/[^a-z]+/)
    .map((word) => word.replace(/s$/, ''));
  const isStart = words.some((word) => START.test(word));
  const ranks = words
    .filter((word) => !(isStart && word === 'point'))
    .flatMap((word) => RANK_BY_WORD.get(word) ?? []);
  return VOCABULARY[Math.min(...ranks)]?.[0] ?? (isStart ? TILE.heroStart : undefined);
}
