import type { Command } from 'commander';
import { isPackName } from '../renderer/formats/pack-file';
import { TILE, tilesOfKind, type Maze, type TileKind } from '../renderer/maze/maze';
import { EXIT } from './failure';
import { mapOption, type MappingOptions } from './mapping';
import { remarkLines, reportOn, tellHowRead } from './maze-report';
import { jsonOption } from './options';
import { aboutFile, printLine } from './output';
import { reportOnPack } from './pack-report';

interface Options extends MappingOptions {
  json?: boolean;
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('say whether mazes can be played, and if not, why and where')
    .argument('<file...>', 'maze files and packs')
    .addOption(mapOption())
    .addOption(jsonOption())
    .action(async (files: string[], options: Options) => {
      for (const file of files) await (isPackName(file) ? checkPackFile : check)(file, options);
    });
}

/** Of several: the greatest sides, and the counts in all. */
function figuresOf(mazes: readonly Maze[]) {
  const count = (kind: TileKind): number =>
    mazes.reduce((sum, maze) => sum + tilesOfKind(maze, kind).length, 0);
  return {
    width: Math.max(0, ...mazes.map(({ width }) => width)),
    height: Math.max(0, ...mazes.map(({ height }) => height)),
    sweets: count(TILE.sweet),
    pumpkins: count(TILE.pumpkin),
    ghosts: count(TILE.ghostStart),
  };
}

function describe(maze: Maze): string {
  const { width, height, sweets, pumpkins, ghosts } = figuresOf([maze]);
  return `${width}×${height} tiles, sweets ${sweets}, pumpkins ${pumpkins}, ghosts ${ghosts}`;
}

async function check(file: string, options: Options): Promise<void> {
  const report = await reportOn(file, options);
  const { maze, problems, tiled } = report;
  const ok = problems.length === 0;
  if (!ok) process.exitCode = EXIT.failed;

  if (options.json)
    return printLine(
      JSON.stringify({ file, ok, ...figuresOf(maze ? [maze] : []), problems, ...tiled }),
    );
  tellHowRead(report);
  if (!ok) return console.error(remarkLines(file, problems));
  await printLine(aboutFile(file, `ok, ${describe(maze!)}`));
}

async function checkPackFile(file: string, { json }: Options): Promise<void> {
  const { pack, problems } = await reportOnPack(file);
  const [ok, mazes] = [problems.length === 0, pack?.mazes ?? []];
  if (!ok) process.exitCode = EXIT.failed;

  if (json) {
    const each = mazes.map((maze) => ({ name: maze.name, ...figuresOf([maze]) }));
    return printLine(JSON.stringify({ file, ok, ...figuresOf(mazes), problems, mazes: each }));
  }
  if (!ok) return console.error(remarkLines(file, problems));
  for (const [i, maze] of mazes.entries())
    await printLine(aboutFile(file, `maze ${i + 1} ok, ${describe(maze)}`));
}
