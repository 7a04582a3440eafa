import { InvalidArgumentError, type Command } from 'commander';
import { kindAt, pointAt, type Maze, type Point, type Tile } from '../renderer/maze/maze';
import { lanesOf, type Abilities } from '../renderer/maze/moves';
import { RouteFinder } from '../renderer/maze/route-finder';
import { EXIT, Failure } from './failure';
import { mapOption, type MappingOptions } from './mapping';
import { remarkLines, reportOn, tellHowRead } from './maze-report';
import { jsonOption, wholeNumber } from './options';
import { printLine } from './output';

interface Options extends Abilities, MappingOptions {
  from: Point;
  to: Point;
  json?: boolean;
}

const NOT_STOOD_ON = { ground: null, wall: 'a wall', gap: 'a gap', door: 'a crypt door' };

export function addRoute(program: Command): void {
  program
    .command('route')
    .description('find a cheapest route between two tiles')
    .argument('<file>', 'a maze file')
    .requiredOption('--from <x,y>', 'the start', place)
    .requiredOption('--to <x,y>', 'the goal', place)
    .option('--climb <n>', 'how many levels it climbs without a ladder', wholeNumber(0), 0)
    .option('--leap <n>', 'how many tiles it leaps over', wholeNumber(0), 0)
    .addOption(mapOption())
    .addOption(jsonOption())
    .action(route);
}

function place(text: string): Point {
  const [, x, y] = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text) ?? [];
  if (!x || !y) throw new InvalidArgumentError('It must be a column and a row, such as 3,1.');
  return { x: Number(x), y: Number(y) };
}

/** The maze need not be fit to play: finding out why it is not is one use of this. */
async function route(file: string, options: Options): Promise<void> {
  const report = await reportOn(file, options);
  tellHowRead(report);
  const { maze } = report;
  if (!maze) throw new Failure(remarkLines(file, report.problems));

  const [start, goal] = [tileOf(file, maze, options.from), tileOf(file, maze, options.to)];
  const obstacle =
    NOT_STOOD_ON[kindAt(maze, start).footing] ?? NOT_STOOD_ON[kindAt(maze, goal).footing];
  const search = new RouteFinder(maze, lanesOf(maze, options)).find(
    start,
    goal,
    obstacle ? 0 : Infinity,
  );
  const cost = search.route?.cost ?? null;
  const path = (search.route?.path ?? []).map((tile) => Object.values(pointAt(maze, tile)));
  const [explored, frontier] = [search.explored.length, obstacle ? 0 : search.frontier.length];
  if (cost === null) process.exitCode = EXIT.failed;

  if (options.json) return printLine(JSON.stringify({ cost, path, explored, frontier }));
  if (cost === null) {
    const cause = obstacle ? `one end is ${obstacle}` : `explored ${explored} tiles`;
    throw new Failure(remarkLines(file, [{ message: `There is no way (${cause})` }]));
  }
  await printLine(`cost ${cost}, explored ${explored}, frontier ${frontier}\n${path.join(' ')}`);
}

function tileOf(file: string, { width, height }: Maze, { x, y }: Point): Tile {
  if (x < width && y < height) return y * width + x;
  const message = `${x},${y} is outside the maze, which is ${width}×${height} tiles`;
  throw new Failure(remarkLines(file, [{ message }]));
}
