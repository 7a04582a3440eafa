import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { formatOf, MAZE_EXTENSIONS, writeMazeFile } from '../renderer/formats/maze-file';
import { Failure } from './failure';
import { mapOption, type MappingOptions } from './mapping';
import { inWords, remarkLines, reportOn, tellHowRead } from './maze-report';
import { jsonOption } from './options';
import { aboutFile, printLine } from './output';
import { isSameFile, replaceFile } from './output-file';

interface Options extends MappingOptions {
  complete?: boolean;
  json?: boolean;
}

const EXTENSIONS = MAZE_EXTENSIONS.join(', ');

export function addConvert(program: Command): void {
  program
    .command('convert')
    .description('write a maze in another format, and say what that format has no room for')
    .argument('<in>', 'a maze file')
    .argument('<out>', `the file to write, ending in one of ${EXTENSIONS}`)
    .addOption(mapOption())
    .option('--complete', 'add what the maze lacks to be played, and say what was added')
    .addOption(jsonOption())
    .action(convert);
}

async function convert(file: string, out: string, options: Options, command: Command) {
  const refuse = (cause: string): never => command.error(aboutFile(out, cause));
  const format = formatOf(out) ?? refuse(`The name must end in one of ${EXTENSIONS}`);
  if (await isSameFile(file, out)) refuse('This is the file being converted; choose another name');

  const report = await reportOn(file, options);
  const { maze, problems, tiled, added = [] } = report;
  if (!options.json) tellHowRead(report);
  if (!maze) throw new Failure(remarkLines(file, problems));
  const written = writeMazeFile(maze, format);
  await replaceFile(out, written.bytes);
  const pictures = written.pictures && (await keepBeside(out, written.pictures));

  const dropped = inWords(written.dropped);
  if (options.json)
    return printLine(
      JSON.stringify({
        file,
        out,
        dropped,
        problems,
        ...(options.complete && { added }),
        ...tiled,
      }),
    );
  if (problems.length > 0) console.error(remarkLines(file, problems));
  const state = problems.length > 0 ? 'written, but not yet fit to play' : 'written';
  const beside = pictures
    ? [{ message: `Tiled needs ${pictures} beside it to show its tiles` }]
    : [];
  await printLine(remarkLines(out, [{ message: state }, ...added, ...dropped, ...beside]));
}

/** One that is there already may have been repainted, and is left as it is. Returns its name. */
async function keepBeside(out: string, { name, bytes }: { name: string; bytes: Uint8Array }) {
  const path = join(dirname(out), name);
  if (!existsSync(path)) await replaceFile(path, bytes);
  return name;
}
