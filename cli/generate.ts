import { InvalidArgumentError, Option, type Command } from 'commander';
import { hmazeOf } from '../renderer/formats/hmaze';
import { GENERATED_SIZE } from '../renderer/maze/generator/generate';
import {
  FEATURES,
  leftOutOf,
  LONGEST_DRESSED_SIDE,
  mazeFrom,
  type Feature,
} from '../renderer/maze/generator/recipe';
import type { Size } from '../renderer/maze/maze';
import { jsonOption, wholeNumber } from './options';
import { printLine } from './output';

interface Options extends Size {
  seed: number;
  count: number;
  with?: Feature[];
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
    .option('--with <features>', `Arcade’s tiles: any of ${FEATURES.join(',')}`, addFeatures)
    .addOption(jsonOption())
    .action(
      async (
        { seed, width, height, count, json, with: features = [] }: Options,
        command: Command,
      ) => {
        if (features.length > 0 && Math.max(width, height) > LONGEST_DRESSED_SIDE)
          command.error(
            `error: --with needs a width and height of at most ${LONGEST_DRESSED_SIDE}`,
          );
        for (let i = 0; i < count; i++) {
          const maze = mazeFrom({ seed: seed + i, width, height, features });
          await printLine(JSON.stringify(hmazeOf(maze), null, json ? 0 : 2));
          const leftOut = leftOutOf(maze, features);
          if (leftOut.length > 0)
            console.error(`Seed ${seed + i}: no room for ${leftOut.join(', ')} at this size`);
        }
      },
    );
}

function addFeatures(list: string, earlier: Feature[] = []): Feature[] {
  const features = list.split(',').map((word) => {
    const feature = FEATURES.find((it) => it === word.trim().toLowerCase());
    if (!feature) throw new InvalidArgumentError(`It must be a list of ${FEATURES.join(', ')}.`);
    return feature;
  });
  return [...earlier, ...features];
}

function sideOption(side: keyof Size): Option {
  const { least, usual, most } = GENERATED_SIZE;
  return new Option(`--${side} <tiles>`, `from ${least[side]} to ${most[side]}`)
    .argParser(wholeNumber(least[side], most[side]))
    .default(usual[side]);
}
