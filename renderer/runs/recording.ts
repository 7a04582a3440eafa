import type { Look } from '../art/wardrobe';
import type { Commands } from '../rules/command';
import type { AnyGame } from '../rules/modes';
import type { Ticks } from '../rules/units';
import { RULES_VERSION } from '../rules/version';
import type { Engine, NightPlan, SavedState } from './engine';
import type { Setup } from './setup';

export interface Recording {
  rulesVersion: number;
  setup: Setup;
  looks: readonly Look[];
  plans: NightPlan[];
  /** In order. Each holds from the tick after `from` until the next begins. */
  spells: { from: Ticks; commands: Commands }[];
  /** In order: the first tick, the start of each night, every so often, and the last tick. */
  states: SavedState[];
}

/** Plays a game's ticks and writes them down. */
export class Recorder {
  private readonly engine: Engine;
  private readonly recording: Recording;
  private lastCommands = '';

  /** `earlier` is the recording so far of a game that is being resumed. */
  constructor(
    engine: Engine,
    game: AnyGame,
    setup: Setup,
    looks: readonly Look[],
    earlier?: Recording,
  ) {
    this.engine = engine;
    this.recording = earlier ?? {
      rulesVersion: RULES_VERSION,
      setup,
      looks,
      plans: [],
      spells: [],
      states: [],
    };
    if (!earlier) this.copyState(game);
  }

  advance(game: AnyGame, commands: Commands): void {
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
  upTo(game: AnyGame): Recording {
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

  private copyState(game: AnyGame): void {
    const plan = this.engine.planOf(game);
    if (plan) this.recording.plans[game.night - this.recording.setup.firstNight] = plan;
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
