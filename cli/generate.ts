import { Option, type Command } from 'commander';
import { hmazeOf } from '../renderer/formats/hmaze';
import { GENERATED_SIZE, generateMaze } from '../renderer/maze/generator/generate';
import type { Size } from '../renderer/maze/maze';
import { jsonOption, wholeNumber } from './options';
import { printLine } from './output';

interface Options extends Size {
  seed: number;
  count: number;
  json?: boolean;
}

export function addGenerate(program: Command): void {
  program
    .command('generate')
    .description('make mazes from seeds, and print each as an .hmaze file')
    .requiredOption('--seed <n>', 'the seed of the first maze', wholeNumber())
    .addOption(sideOption('width'))
    .addOption(sideOption('height'))
    .option('--count <n>', 'how many mazes, on seeds counting up', wholeNumber(1), 1)
    .addOption(jsonOption())
    .action(async ({ seed, width, height, count, json }: Options) => {
      for (let i = 0; i < count; i++) {
        const maze = generateMaze({ seed: seed + i, width, height });
        await printLine(JSON.stringify(hmazeOf(maze), null, json ? 0 : 2));
      }
    });
}

function sideOption(side: keyof Size): Option {
  const { least, usual, most } = GENERATED_SIZE;
  return new Option(`--${side} <tiles>`, `from ${least[side]} to ${most[side]}`)
    .argParser(wholeNumber(least[side], most[side]))
    .default(usual[side]);
}
