/** Replays and saves, changed inside and sealed again. Each has to be refused, or played. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FileError } from '../../renderer/formats/file-error';
import { createRandom, pick, randomBelow, scramble } from '../../renderer/maze/random';
import { CARD_NAMES } from '../../renderer/mechanics/cards/deck';
import { canReignIn } from '../../renderer/mechanics/king/king';
import { ARCADE_MAZES } from '../../renderer/modes/arcade/nights';
import { MODE_NAMES, MODES } from '../../renderer/modes/registry';
import { seconds } from '../../renderer/rules/units';
import { Playhead } from '../../renderer/runs/playhead';
import { engineOf, Recorder } from '../../renderer/runs/recording';
import { formatReplay, parseReplay } from '../../renderer/runs/replay-file';
import { parseSavedGame } from '../../renderer/runs/saved-game';
import { isOffered, sequelOf, startGame } from '../../renderer/runs/setup';
import { verify } from '../../renderer/runs/verify';
import { mechanicsBesides, mechanicsIn, nightsWithNews } from '../support/coverage';
import { recordRun } from '../support/endless';
import { openReplay, openSave1, sealReplay, sealSave1 } from '../support/forgeries';
import { recordBot } from '../support/recordings';
import { mutate, valuesSeenIn } from './mutations';

const RELEASED = 'tests/released/1';
const STATES_KEPT = 2;
const TICKS_AFTER_SEEK = seconds(3);
const TICKS_RESUMED = seconds(2);

/** A few states from `start` on, so that late parts of a game are tried at the cost of a short one. */
function excerptOf({ header, body }, start) {
  const states = body.states.slice(start, start + STATES_KEPT);
  const [first, last] = [states[0].night, states.at(-1).night];
  const { firstNight } = body.setup;
  const plans = body.plans.slice(first - firstNight, last - firstNight + 1);
  let from = 0;
  const waits = body.waits.filter((wait) => (from += wait) < states.at(-1).tick);
  const picks = body.picks.slice(0, waits.length);
  const commands = body.commands.slice(0, Math.max(-1, ...picks) + 1);
  const setup = { ...body.setup, firstNight: first };
  return { header, body: { ...body, setup, plans, states, commands, waits, picks } };
}

function seedFiles() {
  const released = readdirSync(join(RELEASED, 'replays'))
    .sort()
    .map((name) => readFileSync(join(RELEASED, 'replays', name)));
  const won = recordBot({ difficulty: 'gentle', firstNight: 13 }, seconds(300));
  const sequel = recordBot(sequelOf(won.recording.setup, won.game), seconds(5)).recording;
  const current = [
    ...released.map(parseReplay),
    ...MODE_NAMES.map(
      (mode) => recordBot({ mode, difficulty: 'nightmare' }, seconds(90)).recording,
    ),
    ...nightsWithNews('arcade').map(
      (firstNight) => recordBot({ mode: 'arcade', firstNight }, seconds(45)).recording,
    ),
    recordBot({ mode: 'rooftops', firstNight: 2 }, seconds(20)).recording,
    recordBot({ mode: 'arcade', maze: ARCADE_MAZES.find(canReignIn) }, seconds(20)).recording,
    ...['prize', 'pedlar', 'roads'].map(
      (stop) => recordRun({ hand: CARD_NAMES.slice(0, 4), night: 2, stop }).recording,
    ),
    recordBot(
      { mode: 'arcade', pack: { name: 'Two', mazes: ARCADE_MAZES.slice(0, 2) } },
      seconds(90),
    ).recording,
    { ...sequel, prelude: won.recording },
  ];
  const listed = current.flatMap(({ plans }) => plans.flatMap(mechanicsIn));
  const absent = mechanicsBesides(new Set(listed));
  if (absent.length > 0) throw new Error(`No file that is fuzzed has ${absent.join(', ')}.`);
  const replays = [...released, ...current.map(formatReplay)].map(openReplay).flatMap((replay) => {
    const count = replay.body.states.length;
    const starts = [0, count >> 1, Math.max(0, count - STATES_KEPT)];
    return [...new Set(starts)].map((start) => excerptOf(replay, start));
  });
  const { harvest } = JSON.parse(readFileSync(join(RELEASED, 'profile.json'), 'utf8'));
  const save1 = { seed: harvest.seed, body: openSave1(harvest.save) };
  return [...replays, ...Array(replays.length >> 4).fill(save1)];
}

/** All that the game and the command would do with it. */
function play(random, recording) {
  const { setup, states } = recording;
  const [engine, mode] = [engineOf(recording), MODES[setup.mode]];
  const { doubt } = verify(recording);
  if (!doubt && isOffered(setup)) startGame({ ...setup, carried: undefined });

  const playhead = new Playhead(recording);
  for (const { tick } of states) {
    if (tick !== playhead.tick) playhead.seek(tick);
    engine.snapshot(playhead.game);
    for (let i = 0; i < TICKS_AFTER_SEEK; i++) playhead.step();
    engine.snapshot(playhead.game);
  }
  if (!mode.isResumable) return;

  const { game } = playhead;
  const recorder = new Recorder(recording);
  const bot = mode.createBot(game.heroes[0].seat);
  for (let i = 0; i < TICKS_RESUMED; i++) {
    const whim = randomBelow(random, 20) === 0 && { action: pick(random, engine.actions) };
    const command = { ...bot(game), ...whim };
    recorder.advance(
      game,
      game.players.map(() => command),
    );
  }
  engine.snapshot(game);
  engine.save(game);
}

function read({ header, seed }, body) {
  try {
    if (!header) return parseSavedGame({ seed, save: sealSave1(body) });
    return parseSavedGame({ save: String(sealReplay({ header, body })) });
  } catch (error) {
    if (error instanceof FileError) return null;
    throw error;
  }
}

/** As text, which takes far less of the memory that is being measured. */
function packed(files) {
  return {
    files: files.map((file) => ({ ...file, body: JSON.stringify(file.body) })),
    seen: valuesSeenIn(files.map(({ body }) => body)),
  };
}

/** Each case has a generator of its own, so `first` can go straight to one that failed. */
export function fuzz(cases, seed, first = 0) {
  const { files, seen } = packed(seedFiles());
  const report = { played: 0, refused: 0, slowestMs: 0, faults: [] };
  for (let index = first; index < first + cases; index++) {
    const random = createRandom(scramble(scramble(seed) + index));
    const file = pick(random, files);
    const body = JSON.parse(file.body);
    const changes = mutate(random, body, seen);
    const began = process.cpuUsage();
    try {
      const recording = read(file, body);
      if (recording) play(random, recording);
      report[recording ? 'played' : 'refused']++;
    } catch (error) {
      report.faults.push(`Case ${index}, with ${changes.join(', ')}: ${error.stack}`);
    }
    // Processor time, which a busy machine does not stretch.
    const { user, system } = process.cpuUsage(began);
    report.slowestMs = Math.max(report.slowestMs, Math.round((user + system) / 1000));
  }
  return report;
}

/** For `npm run soak`, where time and memory count too. Throws if any case fails. */
export function soakFiles(cases, seed) {
  const { faults, ...report } = fuzz(cases, seed);
  const megabytes = Math.round(process.resourceUsage().maxRSS / 1024);
  if (report.slowestMs > 2000) faults.push(`A case took ${report.slowestMs} ms`);
  if (megabytes > 512) faults.push(`The cases took ${megabytes} MB`);
  if (faults.length > 0) throw new Error(faults.join('\n'));
  return { ...report, megabytes };
}
