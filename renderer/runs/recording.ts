import type { Look } from '../art/wardrobe';
import { MODES } from '../modes/registry';
import type { Commands } from '../rules/command';
import type { Course, Engine } from '../rules/engine';
import type { SavedWorld } from '../rules/saving';
import type { Ticks } from '../rules/units';
import type { NightPlan, World } from '../rules/world';
import { courseFor, type Setup } from './setup';

export interface Recording {
  setup: Setup;
  looks: readonly Look[];
  /** Of the nights played, from the first. */
  plans: NightPlan[];
  /** In order. Each holds from the tick after `from` until the next begins. */
  spells: { from: Ticks; commands: Commands }[];
  /** In order: the first tick, the start of each night, every so often, and the last tick. */
  states: SavedWorld[];
  /** The game that won whatever this one began with carried over. */
  prelude?: Recording;
}

export function engineOf({ setup }: Pick<Recording, 'setup'>): Engine {
  return MODES[setup.mode].engine;
}

/** With its own mazes and tuning. Commands that go astray may run on past the last of them. */
export function recordedCourse({ setup, plans }: Recording): Course {
  return {
    lastNight: courseFor(setup).lastNight,
    plan: (night) => plans[night - setup.firstNight] ?? plans.at(-1)!,
  };
}

/** The game as it was left, with the nights that it has not reached still to be planned. */
export function resumeGame(recording: Recording): World {
  const { setup, plans, states } = recording;
  const { lastNight, plan } = courseFor(setup);
  const course = {
    lastNight,
    plan: (night: number, before?: World) => plans[night - setup.firstNight] ?? plan(night, before),
  };
  return engineOf(recording).restore(course, states.at(-1)!);
}

/** The recording of a game that has only just begun. */
export function newRecording(
  game: World,
  about: Pick<Recording, 'setup' | 'looks' | 'prelude'>,
): Recording {
  return { ...about, plans: [game.plan], spells: [], states: [engineOf(about).save(game)] };
}

/** Plays a game's ticks and adds them to its recording. */
export class Recorder {
  private readonly engine: Engine;
  private readonly recording: Recording;
  private lastCommands = '';

  constructor(recording: Recording) {
    this.engine = engineOf(recording);
    this.recording = recording;
  }

  advance(game: World, commands: Commands): void {
    const { spells, states } = this.recording;
    const text = JSON.stringify(commands);
    if (text !== this.lastCommands) spells.push({ from: game.tick, commands });
    this.lastCommands = text;
    this.engine.advance(game, commands);
    const last = states.at(-1)!;
    if (game.night !== last.night || game.tick - last.tick >= this.engine.ticksBetweenCopies(game))
      this.copyState(game);
  }

  /** The recording up to now. */
  upTo(game: World): Recording {
    const { states } = this.recording;
    return states.at(-1)!.tick === game.tick
      ? this.recording
      : { ...this.recording, states: [...states, this.engine.save(game)] };
  }

  /** Forgets all that came after the tick, and returns what is left. */
  cutBackTo(tick: Ticks): Recording {
    const { spells, states } = this.recording;
    while (spells.length > 0 && spells.at(-1)!.from >= tick) spells.pop();
    while (states.length > 1 && states.at(-1)!.tick > tick) states.pop();
    this.lastCommands = '';
    return this.recording;
  }

  private copyState(game: World): void {
    this.recording.plans[game.night - this.recording.setup.firstNight] = game.plan;
    this.recording.states.push(this.engine.save(game));
  }
}

export function commandsAt({ spells }: Recording, tick: Ticks): Commands {
  let [low, high] = [0, spells.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (spells[middle]!.from <= tick) low = middle;
    else high = middle - 1;
  }
  return spells[low]?.commands ?? [];
}
