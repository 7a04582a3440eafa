/** Which material a maze is built of. All but the first night's are fetched when a maze first needs them. */
import { isNeon, placeOfTheme, themeOf } from '../../../art/themes';
import { isTown, TILE, type Maze } from '../../../maze/maze';
import type { Material } from './material';
import graveyard from './places/graveyard';

const FILES = import.meta.glob<Material>(['./places/*.ts', '!./places/graveyard.ts'], {
  import: 'default',
});

const loaded = new Map<string, Material>([['./places/graveyard.ts', graveyard]]);

/** A maze with heights is a town. The plain game keeps its neon, unless its theme asks for more. */
function fileFor(maze: Maze): string | undefined {
  const theme = themeOf(maze);
  const file = `./places/${placeOfTheme(theme)}.ts`;
  const isPlainGame = isNeon(theme) && !maze.tiles.includes(TILE.wisp);
  return (file in FILES || loaded.has(file)) && !isPlainGame && !isTown(maze) ? file : undefined;
}

/** `null` if there is nothing to wait for. */
export function loadMaterial(maze: Maze): Promise<unknown> | null {
  const file = fileFor(maze);
  if (!file || loaded.has(file)) return null;
  return FILES[file]!().then((material) => loaded.set(file, material));
}

/** Every frame asks. */
const known = new WeakMap<Maze, string>();

export function materialOf(maze: Maze): Material | undefined {
  if (!known.has(maze)) known.set(maze, fileFor(maze) ?? '');
  return loaded.get(known.get(maze)!);
}
