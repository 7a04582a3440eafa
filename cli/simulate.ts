import { createHash } from 'node:crypto';
import { Option, type Command } from 'commander';
import { createHarvestBot } from '../renderer/bot/harvest/bot';
import { PILOTS } from '../renderer/bot/pilots';
import { ARCADE_MAZES } from '../renderer/formats/arcade-mazes';
import { ROOFTOP_MAZES } from '../renderer/formats/rooftop-mazes';
import { courseOf, rooftopsCourse, type Course } from '../renderer/rules/arcade/course';
import { createGame } from '../renderer/rules/arcade/game';
import { CHOSEN_BUILDS, type ChosenBuild } from '../renderer/rules/builds';
import type { Command as Move } from '../renderer/rules/command';
import { createHarvest } from '../renderer/rules/harvest/game';
import { advanceAny, saveAny, type AnyGame } from '../renderer/rules/modes';
import { snapshotOf } from '../renderer/rules/snapshot';
import { DIFFICULTIES, type Difficulty } from '../renderer/rules/tuning';
import { seconds } from '../renderer/rules/units';
import { isOver } from '../renderer/rules/world';
import { mapOption, type MappingOptions } from './mapping';
import { loadPlayableMaze } from './maze-report';
import { jsonOption, wholeNumber } from './options';
import { printLine } from './output';

const COURSES = {
  arcade: { mazes: ARCADE_MAZES, of: courseOf },
  rooftops: { mazes: ROOFTOP_MAZES, of: rooftopsCourse },
};

interface Options extends MappingOptions {
  seed: number;
  mode: keyof typeof COURSES | 'harvest';
  build?: ChosenBuild;
  difficulty: Difficulty;
  player: keyof typeof PILOTS;
  games: number;
  ticks: number;
  trace?: boolean;
  json?: boolean;
}

/** A game that is ready to begin, and its player. */
interface Match {
  game: AnyGame;
  nextMove(): Move;
}

export function addSimulate(program: Command): void {
  const choice = (flags: string, about: string, choices: readonly string[], usual: string) =>
    new Option(flags, about).choices(choices).default(usual);
  program
    .command('simulate')
    .description('play games with no screen, as fast as they will go')
    .argument('[file]', "a maze to play once (default: the mode's whole run)")
    .requiredOption('--seed <n>', 'the seed of the first game', wholeNumber())
    .addOption(
      choice('--mode <mode>', 'the way to play', [...Object.keys(COURSES), 'harvest'], 'arcade'),
    )
    .addOption(choice('--difficulty <level>', 'how hard it is', DIFFICULTIES, 'normal'))
    .addOption(choice('--player <kind>', 'who plays', Object.keys(PILOTS), 'bot'))
    .addOption(
      new Option('--build <build>', "the hero's build (default: nimble on the rooftops)").choices(
        CHOSEN_BUILDS,
      ),
    )
    .option('--games <n>', 'how many games, on seeds counting up', wholeNumber(1), 1)
    .option('--ticks <n>', 'stop each game after this many', wholeNumber(0), seconds(3600))
    .option('--trace', 'print a snapshot after every tick')
    .addOption(mapOption())
    .addOption(jsonOption())
    .action(async (file: string | undefined, options: Options, command: Command) => {
      if (options.mode === 'harvest' && (file !== undefined || options.build)) {
        command.error('error: Harvest makes its own land, and takes no maze file or build');
      }
      const matchFor = await matchesOf(file, options);
      for (let i = 0; i < options.games; i++) {
        const seed = options.seed + i;
        await simulate(matchFor(seed), seed, options);
      }
    });
}

async function matchesOf(
  file: string | undefined,
  options: Options,
): Promise<(seed: number) => Match> {
  if (options.mode === 'harvest') return (seed) => harvestMatch(seed, options);
  const { mazes, of } = COURSES[options.mode];
  const course = of(
    file === undefined ? mazes : [await loadPlayableMaze(file, options)],
    options.difficulty,
  );
  return (seed) => mazeMatch(course, seed, options);
}

function mazeMatch(course: Course, seed: number, options: Options): Match {
  const build = options.build ?? (options.mode === 'rooftops' ? 'nimble' : 'plain');
  const game = createGame({ course, seed, builds: [build] });
  const pilot = PILOTS[options.player](seed, 0);
  return { game, nextMove: () => pilot(game) };
}

function harvestMatch(seed: number, { difficulty, player }: Options): Match {
  const game = createHarvest({ seed, difficulty });
  const pilot = player === 'bot' ? createHarvestBot(0) : PILOTS[player](seed);
  return { game, nextMove: () => pilot(game) };
}

async function simulate({ game, nextMove }: Match, seed: number, options: Options): Promise<void> {
  while (!isOver(game) && game.tick < options.ticks) {
    advanceAny(game, [nextMove()]);
    if (options.trace) await printLine(JSON.stringify(snapshotOf(game)));
  }

  const { tick: ticks, score, night } = game;
  const outcome = isOver(game) ? game.phase : 'stopped';
  const hash = createHash('sha256')
    .update(JSON.stringify(saveAny(game)))
    .digest('hex')
    .slice(0, 16);
  await printLine(
    options.json
      ? JSON.stringify({ seed, ticks, score, night, outcome, hash })
      : `seed ${seed}: ${outcome} on night ${night} with ${score} points after ${ticks} ticks (${hash})`,
  );
}
