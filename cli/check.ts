import type { Command } from 'commander';
import { TILE, tilesOfKind, type TileKind } from '../renderer/maze/maze';
import { EXIT } from './failure';
import { problemLines, reportOn } from './maze-report';
import { jsonOption } from './options';
import { printLine } from './output';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('say whether mazes can be played, and if not, why and where')
    .argument('<file...>', 'maze files')
    .addOption(jsonOption())
    .action(async (files: string[], { json }: { json?: boolean }) => {
      for (const file of files) await check(file, json);
    });
}

async function check(file: string, json = false): Promise<void> {
  const report = await reportOn(file);
  const { maze, problems } = report;
  const ok = problems.length === 0;
  if (!ok) process.exitCode = EXIT.failed;

  const count = (kind: TileKind): number => (maze ? tilesOfKind(maze, kind).length : 0);
  const { width, height } = maze ?? { width: 0, height: 0 };
  const [sweets, pumpkins, ghosts] = [TILE.sweet, TILE.pumpkin, TILE.ghostStart].map(count);
  if (json) {
    await printLine(
      JSON.stringify({ file, ok, width, height, sweets, pumpkins, ghosts, problems }),
    );
  } else if (ok) {
    const contents = `sweets ${sweets}, pumpkins ${pumpkins}, ghosts ${ghosts}`;
    await printLine(`${file}: ok, ${width}×${height} tiles, ${contents}`);
  } else {
    console.error(problemLines(report));
  }
}
