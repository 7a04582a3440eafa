import type { Look } from '../art/wardrobe';
import type { Press } from '../input/controls';
import type { Input } from '../input/input';
import type { Seating } from '../input/seating';
import { advance, createGame, type Game } from '../rules/arcade/game';
import type { Command, Seat } from '../rules/command';
import type { ProfileStore } from './profile-store';
import { RecordKeeper } from './record-keeper';
import { rumbleFor } from './rumble';
import type { Run } from './run';
import { Show } from './show';

/** A game that people are playing. */
export class Session extends Show {
  readonly game: Game;
  readonly looks: readonly Look[];
  readonly run: Run;
  readonly seating: Seating;
  readonly records: RecordKeeper;
  private readonly input: Input;
  private readonly store: ProfileStore;

  constructor(run: Run, seating: Seating, input: Input, store: ProfileStore) {
    super();
    this.run = run;
    this.seating = seating;
    this.input = input;
    this.store = store;
    this.looks = store.profile.peek().heroes.map(({ look }) => look);
    this.game = createGame({
      course: run.course,
      firstNight: run.firstNight,
      seed: crypto.getRandomValues(new Uint32Array(1))[0]!,
      roles: seating.devices.value.map((devices, seat) => devices && run.roles[seat]!),
    });
    this.records = new RecordKeeper(run, this.game, store);
  }

  /** Returns whether the press was someone joining in. */
  admit(press: Press): boolean {
    return this.seating.offer(press) !== null;
  }

  protected get speed(): number {
    return this.store.profile.peek().settings.gameSpeed / 100;
  }

  protected playTick(): void {
    advance(
      this.game,
      this.game.players.map((_, seat) => this.commandFor(seat)),
    );
    this.records.afterTick();
    if (this.store.profile.peek().settings.rumble) rumbleFor(this.game, this.seating, this.input);
  }

  /** Joining and leaving are commands too: they bring the game into line with the seating. */
  private commandFor(seat: Seat): Command | undefined {
    const devices = this.seating.devices.peek()[seat];
    const isPlaying = this.game.players[seat]!.role !== null;
    if (!devices) return isPlaying ? { leave: true } : undefined;
    return isPlaying ? this.input.takeSteering(devices) : { join: this.run.roles[seat] };
  }
}
