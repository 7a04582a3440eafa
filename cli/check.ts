import type { Command } from 'commander';
import { TILE, tilesOfKind, type TileKind } from '../renderer/maze/maze';
import { EXIT } from './failure';
import { mapOption, type MappingOptions } from './mapping';
import { remarkLines, reportOn, tellHowRead } from './maze-report';
import { jsonOption } from './options';
import { aboutFile, printLine } from './output';

interface Options extends MappingOptions {
  json?: boolean;
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('say whether mazes can be played, and if not, why and where')
    .argument('<file...>', 'maze files')
    .addOption(mapOption())
    .addOption(jsonOption())
    .action(async (files: string[], options: Options) => {
      for (const file of files) await check(file, options);
    });
}

async function check(file: string, options: Options): Promise<void> {
  const report = await reportOn(file, options);
  const { maze, problems, tiled } = report;
  const ok = problems.length === 0;
  if (!ok) process.exitCode = EXIT.failed;

  const count = (kind: TileKind): number => (maze ? tilesOfKind(maze, kind).length : 0);
  const { width, height } = maze ?? { width: 0, height: 0 };
  const [sweets, pumpkins, ghosts] = [TILE.sweet, TILE.pumpkin, TILE.ghostStart].map(count);
  if (options.json) {
    return printLine(
      JSON.stringify({ file, ok, width, height, sweets, pumpkins, ghosts, problems, ...tiled }),
    );
  }
  tellHowRead(report);
  if (!ok) return console.error(remarkLines(file, problems));
  const contents = `sweets ${sweets}, pumpkins ${pumpkins}, ghosts ${ghosts}`;
  await printLine(aboutFile(file, `ok, ${width}×${height} tiles, ${contents}`));
}
