import { readMazeFile, writeMazeFile } from '../../renderer/formats/maze-file';
import { fromShareCode, toShareCode } from '../../renderer/formats/share-code';
import { boardOf } from '../../renderer/maze/board';
import { checkMaze } from '../../renderer/maze/check';
import { GENERATED_SIZE, generateMaze } from '../../renderer/maze/generator/generate';
import type { Maze } from '../../renderer/maze/maze';

const SEEDS = 1000;

function timed<T>(work: () => T): [result: T, milliseconds: number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}

function benchLoading(label: string, read: () => Maze): void {
  const [maze, reading] = timed(read);
  const [, checking] = timed(() => checkMaze(maze));
  const [, preparing] = timed(() => boardOf(maze));
  const [total, ...steps] = [reading + checking + preparing, reading, checking, preparing].map(
    Math.round,
  );
  console.log(
    `Load ${maze.width}×${maze.height} from ${label}: ${total} ms (read, check, board: ${steps.join(', ')})`,
  );
}

export async function benchMazes(): Promise<void> {
  const { usual, most } = GENERATED_SIZE;
  const [, generating] = timed(() => {
    for (let seed = 0; seed < SEEDS; seed++) generateMaze({ seed });
  });
  console.log(
    `Generate ${usual.width}×${usual.height}: ${(generating / SEEDS).toFixed(2)} ms a maze`,
  );
  const [largest, generatingLargest] = timed(() => generateMaze({ seed: 1, ...most }));
  console.log(`Generate ${most.width}×${most.height}: ${Math.round(generatingLargest)} ms`);

  for (const format of ['hmaze', 'lay', 'tmj'] as const) {
    const { bytes } = writeMazeFile(largest, format);
    benchLoading(`.${format}`, () => (readMazeFile(`big.${format}`, bytes) as { maze: Maze }).maze);
  }
  const code = toShareCode(largest);
  benchLoading('a share code', () => fromShareCode(code));
}
