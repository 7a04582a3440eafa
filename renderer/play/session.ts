import type { Seating } from '../input/seating';
import type { Command, Seat } from '../rules/command';
import type { AnyGame } from '../rules/modes';
import { Recorder } from '../runs/recording';
import type { Setup } from '../runs/setup';
import type { Dressing } from '../view/frame';
import type { App } from '../app/app';
import { Pointing } from './pointing';
import { RecordKeeper } from '../records/record-keeper';
import { Rival } from './rival';
import { rumbleFor } from './rumble';
import type { Run } from './run';
import { LiveGame } from './live-game';

/** A game that people are playing. */
export class Session extends LiveGame {
  game: AnyGame;
  readonly dressing: Dressing;
  readonly run: Run;
  readonly setup: Setup;
  readonly seating: Seating;
  readonly pointing = new Pointing();
  /** `null` unless the game is for a score. */
  readonly records: RecordKeeper | null;
  protected readonly recorder: Recorder;
  protected readonly app: App;
  private readonly rival: Rival | null;
  /** By seat: what a menu has asked to have added to the next command. */
  private readonly orders = new Map<Seat, Command>();
  private readonly halting = new Set<Seat>();

  constructor(app: App, run: Run, seating: Seating) {
    super();
    const { heroes } = app.store.profile.peek();
    this.app = app;
    this.run = run;
    this.seating = seating;
    this.setup = {
      seed: crypto.getRandomValues(new Uint32Array(1))[0]!,
      firstNight: 1,
      builds: heroes.map(({ build }) => (run.setup.mode === 'rooftops' ? build : 'plain')),
      ...run.setup,
      roles: seating.devices.value.map((devices, seat) => devices && run.roles[seat]!),
    };
    this.game = run.resumed?.game ?? run.engine.start(this.setup);
    this.dressing = { looks: heroes.map(({ look }) => look), depthShown: 'surface' };
    this.recorder = new Recorder(
      run.engine,
      this.game,
      this.setup,
      this.dressing.looks,
      run.resumed?.recording,
    );
    this.records = run.purpose === 'score' ? new RecordKeeper(app, this, this.recorder) : null;
    this.rival = run.rival ? new Rival(run.engine, run.rival) : null;
  }

  override get rivalScore(): number | null {
    return this.rival?.score ?? null;
  }

  /** Stops the seat's hero at the next centre, until it is steered again. */
  halt(seat: Seat): void {
    this.halting.add(seat);
  }

  order(seat: Seat, command: Command): void {
    this.orders.set(seat, command);
  }

  protected get speed(): number {
    return this.app.store.profile.peek().settings.gameSpeed / 100;
  }

  protected playTick(): void {
    const { game, app, dressing } = this;
    this.recorder.advance(
      game,
      game.players.map((_, seat) => this.commandFor(seat)),
    );
    this.orders.clear();
    this.records?.afterTick();
    dressing.route = this.pointing.routeToShow(game);
    dressing.rival = this.rival?.keepUpWith(game);
    if (app.store.profile.peek().settings.rumble) rumbleFor(game, this.seating, app.input);
  }

  /** Joining and leaving are commands too: they bring the game into line with the seating. */
  private commandFor(seat: Seat): Command | undefined {
    const { game, app, run } = this;
    const devices = this.seating.devices.peek()[seat];
    const isPlaying = game.players[seat]!.role !== null;
    if (!devices) return isPlaying ? { leave: true } : undefined;
    if (!isPlaying) return { join: run.roles[seat] };

    const steering = app.input.takeSteering(devices);
    if (steering.dir !== undefined) this.halting.delete(seat);
    const halts = this.halting.has(seat);
    const descends =
      run.setup.mode === 'rooftops' &&
      devices.some((device) => app.input.isHeld(device, 'confirm'));
    // What is false is left out, so that a recording has fewer different commands to store.
    const held = { ...steering, ...(descends && { descends }), ...(halts && { halts }) };
    return {
      ...(this.pointing.commandFor(game, seat, steering) ?? held),
      ...this.orders.get(seat),
    };
  }
}
