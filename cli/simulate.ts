import { InvalidArgumentError, Option, type Command } from 'commander';
import { FIRST_LOOKS } from '../renderer/art/wardrobe';
import { HABITS, type HabitName } from '../renderer/bot/habits';
import { PILOTS, type PilotName } from '../renderer/bot/pilots';
import { isPackName } from '../renderer/formats/pack-file';
import { MODE_NAMES, MODES, type ModeName } from '../renderer/modes/registry';
import { CHOSEN_BUILDS, type ChosenBuild } from '../renderer/rules/builds';
import { MAX_PLAYERS } from '../renderer/rules/command';
import { DIFFICULTIES, type Difficulty } from '../renderer/rules/tuning';
import { seconds } from '../renderer/rules/units';
import { isOver } from '../renderer/rules/world';
import { newRecording, Recorder } from '../renderer/runs/recording';
import { MAX_REPLAY_TICKS } from '../renderer/runs/replay-body';
import { formatReplay } from '../renderer/runs/replay-file';
import { startGame, type Setup } from '../renderer/runs/setup';
import { Failure } from './failure';
import { GameNotes } from './game-notes';
import { hashOf } from './hash';
import { mapOption, type MappingOptions } from './mapping';
import { inWords, loadPlayableMaze, remarkLines } from './maze-report';
import { jsonOption, wholeNumber } from './options';
import { isSameFile, replaceFile } from './output-file';
import { printLine } from './output';
import { loadPlayablePack } from './pack-report';
import { Agent, PIPE, timeoutOption } from './pipe/agent';

type PlayerName = PilotName | typeof PIPE;
const PLAYERS = [...Object.keys(PILOTS), PIPE];

interface Options extends MappingOptions {
  seed: number;
  mode: ModeName;
  build?: ChosenBuild;
  difficulty: Difficulty;
  /** By seat. */
  player: PlayerName[];
  fill?: PilotName;
  habit?: HabitName;
  /** In milliseconds. */
  lag: number;
  night?: number;
  hero?: string;
  moon?: number;
  deck?: number;
  games: number;
  ticks: number;
  trace?: boolean;
  record?: string;
  timeout?: number;
  json?: boolean;
}

const MOST_LAG_MS = 1000;

export function addSimulate(program: Command): void {
  const choice = (flags: string, about: string, choices: readonly string[], usual?: string) =>
    new Option(flags, about).choices(choices).default(usual);
  program
    .command('simulate')
    .description('play games with no screen, as fast as they will go')
    .argument('[file]', "a maze to play once (default: the mode's whole run)")
    .requiredOption('--seed <n>', 'the seed of the first game', wholeNumber())
    .addOption(choice('--mode <mode>', 'the way to play', MODE_NAMES, 'arcade'))
    .addOption(choice('--difficulty <level>', 'how hard it is', DIFFICULTIES, 'normal'))
    .addOption(
      new Option('--player <who[,who…]>', `one for each seat, of ${PLAYERS.join(', ')}`)
        .argParser(playerNames)
        .default(['bot'], 'bot'),
    )
    .addOption(
      choice(
        '--fill <who>',
        'who takes every seat that --player leaves empty',
        Object.keys(PILOTS),
      ),
    )
    .addOption(
      choice(
        '--habit <habit>',
        'a choice that novice, regular and expert ignore',
        Object.keys(HABITS),
      ),
    )
    .option('--lag <ms>', 'hold back each of their commands', wholeNumber(0, MOST_LAG_MS), 0)
    .option('--night <n>', 'play that night alone', wholeNumber(1))
    .addOption(
      choice('--build <build>', "the hero's build on the rooftops, if not nimble", CHOSEN_BUILDS),
    )
    .option('--hero <name>', "the run's hero, in Endless")
    .option('--moon <n>', "the run's moon, in Endless", wholeNumber(1))
    .option(
      '--deck <n>',
      "how far the run's deck has grown, in Endless, if not fully",
      wholeNumber(1),
    )
    .option('--games <n>', 'how many games, on seeds counting up', wholeNumber(1), 1)
    .option('--ticks <n>', 'stop each game after this many', wholeNumber(0), seconds(3600))
    .option('--trace', 'print a snapshot after every tick')
    .option('--record <out>', "write the game's replay")
    .addOption(timeoutOption())
    .addOption(mapOption())
    .addOption(jsonOption())
    .action(simulateGames);
}

function playerNames(text: string): PlayerName[] {
  const names = text.split(',').map((name) => name.trim());
  if (
    names.length <= MAX_PLAYERS &&
    names.every((name): name is PlayerName => PLAYERS.includes(name))
  )
    return names;
  throw new InvalidArgumentError(`It must be up to ${MAX_PLAYERS} of ${PLAYERS.join(', ')}.`);
}

/** By seat. Someone alone in a mode that takes more is given regular pilots to play against. */
function seated({ mode, player, fill }: Options): PlayerName[] {
  const other = fill ?? (player.length < (MODES[mode].offer.fewestPlayers ?? 1) && 'regular');
  return other ? Array.from({ length: MAX_PLAYERS }, (_, seat) => player[seat] ?? other) : player;
}

/** Those of a mode's own options that were given. */
function ownOptionsIn({ hero, moon, deck }: Options): [string, string | number][] {
  return Object.entries({ hero, moon, deck }).flatMap(([name, it]) =>
    it === undefined ? [] : [[name, it]],
  );
}

async function misuseOf(file: string | undefined, options: Options): Promise<string | undefined> {
  const { mode, build, record, games, ticks } = options;
  const { offer } = MODES[mode];
  if (file !== undefined && !offer.takesMaze)
    return `--mode ${mode} makes its own land, and takes no maze file`;
  if (file !== undefined && isPackName(file) && !offer.takesPack)
    return `--mode ${mode} takes no pack`;
  if (build && !offer.builds.includes(build)) return `--mode ${mode} takes no --build`;
  for (const [name, value] of ownOptionsIn(options)) {
    const allowed = offer.options?.[name];
    if (!allowed) return `--mode ${mode} takes no --${name}`;
    if (!allowed.includes(value)) return `--${name} must be one of ${allowed.join(', ')}`;
  }
  const pipes = options.player.filter((name) => name === PIPE).length;
  if (pipes > 1) return `only one seat can be ${PIPE}`;
  if (pipes === 0 && options.timeout !== undefined) return `--timeout is for --player ${PIPE}`;
  if (record === undefined) return undefined;
  if (games > 1) return '--record takes one game';
  if (ticks > MAX_REPLAY_TICKS) return `--record takes at most ${MAX_REPLAY_TICKS} ticks`;
  return file !== undefined && (await isSameFile(file, record))
    ? '--record would write over the maze'
    : undefined;
}

async function simulateGames(
  file: string | undefined,
  options: Options,
  command: Command,
): Promise<void> {
  const misuse = await misuseOf(file, options);
  if (misuse) command.error(`error: ${misuse}`);
  const { offer } = MODES[options.mode];
  const { mode, difficulty, night, build = offer.builds[0]! } = options;
  const seats = [...Array(MAX_PLAYERS).keys()];
  const setup = {
    mode,
    difficulty,
    firstNight: night ?? offer.nights[0]!,
    lastNight: night,
    roles: seats.map((seat) => (seat < seated(options).length ? ('hero' as const) : null)),
    builds: seats.map(() => build),
    ...(offer.options && { options: Object.fromEntries(ownOptionsIn(options)) }),
    maze:
      file === undefined || isPackName(file) ? undefined : await loadPlayableMaze(file, options),
    pack: file !== undefined && isPackName(file) ? await loadPlayablePack(file) : undefined,
  };
  const fault = setup.maze && offer.faultIn?.(setup.maze);
  if (fault) throw new Failure(remarkLines(file!, inWords([fault])));
  const { lastNight } = MODES[mode].courseFor({ ...setup, seed: options.seed });
  if (setup.firstNight > lastNight) command.error(`error: --night is at most ${lastNight} here`);
  const pipeSeat = options.player.indexOf(PIPE);
  const agent = pipeSeat < 0 ? undefined : new Agent(pipeSeat, options.timeout);
  try {
    for (let i = 0; i < options.games && !agent?.hasLeft; i++)
      await simulate({ ...setup, seed: options.seed + i }, options, agent);
  } finally {
    agent?.close();
  }
}

async function simulate(setup: Setup, options: Options, agent?: Agent): Promise<void> {
  const { seed } = setup;
  const mode = MODES[setup.mode];
  const { engine } = mode;
  const game = startGame(setup);
  const cockpit = { seed, mode, habit: options.habit, delayTicks: seconds(options.lag / 1000) };
  const pilots = seated(options).map((name, seat) =>
    PILOTS[name === PIPE ? 'still' : name]({ ...cockpit, seat }),
  );
  const addAnswer = agent?.join(mode, game);
  const notes = new GameNotes();
  const recorder =
    options.record === undefined
      ? null
      : new Recorder(newRecording(game, { setup, looks: FIRST_LOOKS }));
  while (!isOver(game) && game.tick < options.ticks) {
    const piloted = pilots.map((pilot) => pilot(game));
    const commands = addAnswer ? await addAnswer(piloted) : piloted;
    if (!commands) break;
    (recorder ?? engine).advance(game, commands);
    notes.see(game.events);
    // An agent's snapshots are the trace already, and it would answer a second one.
    if (options.trace && !agent) await printLine(JSON.stringify(engine.snapshot(game)));
  }
  if (recorder) await replaceFile(options.record!, formatReplay(recorder.upTo(game)));

  const { tick: ticks, score, night } = game;
  const scores = pilots.map((_, seat) => game.players[seat]!.score);
  const outcome = isOver(game) ? game.phase : 'stopped';
  const hash = hashOf(engine.save(game));
  const winner = mode.contest?.winnerOf(game);
  const noted = notes.fields(engine.snapshot(game));
  const result = mode.contest
    ? `${outcome}${winner === null ? '' : ` by seat ${winner}`} with ${scores.join(', ')}`
    : `${outcome} on night ${night} with ${score}`;
  const line = options.json
    ? JSON.stringify({ seed, ticks, score, night, outcome, hash, scores, ...noted, winner })
    : `seed ${seed}: ${result} points after ${ticks} ticks (${hash})`;
  await (agent ? agent.conclude(line) : printLine(line));
}
