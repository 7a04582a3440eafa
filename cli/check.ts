import type { Command } from 'commander';
import { isPackName } from '../renderer/formats/pack-file';
import { objectivesIn } from '../renderer/maze/check-objective';
import { ghostStartsIn, TILE, tilesOfKind, type Maze, type TileKind } from '../renderer/maze/maze';
import { canReignIn } from '../renderer/mechanics/king/king';
import { modeForOwn } from '../renderer/runs/catalogue';
import { surveyRings, type RingFigures } from '../renderer/workshop/ring-survey';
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
    ghosts: mazes.reduce((sum, maze) => sum + ghostStartsIn(maze).length, 0),
  };
}

/** Of a draft that calls for several, the first. A king who cannot reign is a statue. */
function objectiveOf(maze: Maze): string {
  const called = objectivesIn(maze).map(({ objective }) => objective);
  return called.find((it) => it !== 'king' || canReignIn(maze)) ?? 'gather';
}

/** For each maze, as they would be played together. `null` for one that has no rings. */
function ringsOf(mazes: readonly Maze[]): (RingFigures | null)[] {
  const mode = modeForOwn(mazes);
  return mazes.map((maze) => surveyRings(maze, mode));
}

/** Of several: the counts in all, and the least. Nothing if none has rings. */
function ringFiguresOf(each: readonly (RingFigures | null)[]): RingFigures | undefined {
  const ringed = each.filter((it) => it !== null);
  if (ringed.length === 0) return undefined;
  const takes = ringed.flatMap(({ fewestWisps }) => fewestWisps ?? []);
  return {
    blocks: ringed.reduce((sum, { blocks }) => sum + blocks, 0),
    ringable: ringed.reduce((sum, { ringable }) => sum + ringable, 0),
    fewestWisps: takes.length > 0 ? Math.min(...takes) : null,
  };
}

function describeRings({ blocks, ringable, fewestWisps }: RingFigures): string {
  const smallest = fewestWisps === null ? '' : `; the smallest takes ${fewestWisps} wisps`;
  return `; ${ringable} of ${blocks} ${blocks === 1 ? 'block' : 'blocks'} can be ringed${smallest}`;
}

function describe(maze: Maze, rings: RingFigures | null = null): string {
  const { width, height, sweets, pumpkins, ghosts } = figuresOf([maze]);
  const counts = `sweets ${sweets}, pumpkins ${pumpkins}, ghosts ${ghosts}`;
  const objective = objectiveOf(maze);
  const task = objective === 'gather' ? '' : `, objective ${objective}`;
  return `${width}×${height} tiles, ${counts}${task}${rings ? describeRings(rings) : ''}`;
}

async function check(file: string, options: Options): Promise<void> {
  const report = await reportOn(file, options);
  const { maze, problems, tiled } = report;
  const ok = problems.length === 0;
  if (!ok) process.exitCode = EXIT.failed;

  const mazes = maze ? [maze] : [];
  const rings = ringsOf(mazes);

  if (options.json) {
    const figures = { ...figuresOf(mazes), ...ringFiguresOf(rings) };
    const objective = maze ? objectiveOf(maze) : undefined;
    return printLine(JSON.stringify({ file, ok, ...figures, objective, problems, ...tiled }));
  }
  tellHowRead(report);
  if (!ok) return console.error(remarkLines(file, problems));
  await printLine(aboutFile(file, `ok, ${describe(maze!, rings[0])}`));
}

async function checkPackFile(file: string, { json }: Options): Promise<void> {
  const { pack, problems } = await reportOnPack(file);
  const [ok, mazes] = [problems.length === 0, pack?.mazes ?? []];
  if (!ok) process.exitCode = EXIT.failed;

  const rings = ringsOf(mazes);

  if (json) {
    const each = mazes.map((maze, i) => ({
      name: maze.name,
      ...figuresOf([maze]),
      ...ringFiguresOf([rings[i]!]),
      objective: objectiveOf(maze),
    }));
    const figures = { ...figuresOf(mazes), ...ringFiguresOf(rings) };
    return printLine(JSON.stringify({ file, ok, ...figures, problems, mazes: each }));
  }
  if (!ok) return console.error(remarkLines(file, problems));
  for (const [i, maze] of mazes.entries())
    await printLine(aboutFile(file, `maze ${i + 1} ok, ${describe(maze, rings[i])}`));
}
