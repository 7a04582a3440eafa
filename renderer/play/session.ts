import type { Input } from '../input/input';
import type { Seating } from '../input/seating';
import type { Attempt, NightTally, Tallier } from '../contract/medals';
import { authoredMazes, type Mode } from '../contract/mode';
import { RecordKeeper } from '../records/record-keeper';
import type { Store } from '../records/store';
import type { Command, Commands, Seat } from '../rules/command';
import { FREEZE_TICKS } from '../rules/tuning';
import { isOver, seatsIn, type Hero, type World } from '../rules/world';
import { modeNamed } from '../runs/catalogue';
import { newRecording, Recorder, resumeGame, type Recording } from '../runs/recording';
import { startGame, type Setup } from '../runs/setup';
import type { Dressing } from '../view/frame';
import { Flow } from './flow';
import { LiveGame } from './live-game';
import { Narrator } from './narrator';
import { Pointing } from './pointing';
import { Rival } from './rival';
import type { Run } from './run';
import { StandIns } from './stand-ins';

/** As much of the app as a session needs. */
interface Surroundings {
  store: Store;
  input: Input;
}

/** A game that people are playing. */
export class Session extends LiveGame {
  game: World;
  readonly dressing: Dressing;
  readonly flow = new Flow({ countsIn: true });
  readonly audience = 'players';
  readonly run: Run;
  readonly mode: Mode;
  readonly setup: Setup;
  readonly seating: Seating;
  readonly standIns: StandIns;
  readonly pointing = new Pointing((game) => this.pointedIn(game));
  /** `null` unless the game is for a score. */
  readonly records: RecordKeeper | null;
  /** Of the night just cleared, in a mode that gives medals. */
  tally: NightTally | null = null;
  protected readonly recorder: Recorder;
  protected readonly app: Surroundings;
  private readonly narrator: Narrator;
  private readonly rival: Rival | null;
  private readonly tallier?: Tallier;
  /** By seat: what a menu has asked to have added to the next command. */
  private readonly orders = new Map<Seat, Command>();
  private readonly halting = new Set<Seat>();
  /** By seat: how many of its departures the game has been told of. */
  private readonly departures: number[];

  constructor(app: Surroundings, run: Run, seating: Seating) {
    super();
    const { heroes } = app.store.profile.peek();
    const looks = heroes.map(({ look }) => look);
    const earlier = run.resumed?.recording;
    this.app = app;
    this.run = run;
    this.mode = modeNamed(run.setup.mode);
    this.narrator = new Narrator(this.mode, run, app.store);
    this.seating = seating;
    if (earlier) seating.keepFor(seatsIn(earlier.states.at(-1)!));
    this.departures = [...seating.departures];
    this.dressing = { looks, overlay: 0 };
    this.standIns = new StandIns(this.mode, seating, run.standIns);
    this.standIns.makeUpNumbers([...seating.devices.value.keys()]);

    const { nights, builds } = this.mode.offer;
    const setup = (this.setup = earlier?.setup ?? {
      seed: crypto.getRandomValues(new Uint32Array(1))[0]!,
      firstNight: nights[0]!,
      builds: heroes.map(({ build }) => (builds.includes(build) ? build : builds[0]!)),
      ...run.setup,
      roles: seating.devices.value.map((devices, seat) =>
        devices || this.standIns.skillAt(seat) ? 'hero' : null,
      ),
    });
    this.game = earlier ? resumeGame(earlier) : startGame(setup);
    this.recorder = new Recorder(
      earlier ?? newRecording(this.game, { setup, looks, prelude: run.prelude }),
    );
    this.records = run.purpose === 'score' ? new RecordKeeper(app, this, this.recorder) : null;
    this.rival = run.rival ? new Rival(run.rival, earlier) : null;
    if (run.purpose === 'score' && !authoredMazes(setup))
      this.tallier = this.mode.keepTally?.(this.game);

    if (this.mode.awaitsChoice?.(this.game)) {
      this.flow.openChoice();
    } else if (earlier) {
      this.flow.pause();
      this.flow.resume();
    } else {
      this.flow.tell(...this.narrator.atStart(this.game.night));
    }
  }

  /** Up to now. */
  get recording(): Recording {
    return this.recorder.upTo(this.game);
  }

  /** At the night's own feat, in a game that can earn its medal. */
  get attempt(): Attempt | undefined {
    return this.records?.mayRank ? this.tallier?.attempt() : undefined;
  }

  override get rivalScore(): number | null {
    return this.rival?.score ?? null;
  }

  /** Stops the seat's hero at the next centre, until it is steered again. */
  halt(seat: Seat): void {
    this.halting.add(seat);
    if (this.game.heroes[0]!.seat === seat) this.pointing.stop();
  }

  order(seat: Seat, command: Command): void {
    this.orders.set(seat, command);
  }

  /** For all the players. Its tick is played at once, so one choice leads to the next with no play between. */
  choose(action: string): void {
    if (!this.flow.is('choice')) return;
    const { night } = this.game;
    this.playWith(action);
    this.records?.saveAll();
    if (!this.mode.awaitsChoice!(this.game)) this.flow.closeChoice();
    this.leadFlow(night);
    this.announce();
  }

  /** For when the players go. A game that will wait for them is played on only where it is safe. */
  putDown(): void {
    if (this.mode.isResumable && this.game.phase !== 'cleared') this.records?.saveAll();
    else this.giveUp();
  }

  /** What has been earned is paid first, in ticks that the replay has too. */
  giveUp(): void {
    const { game, mode, records } = this;
    if (!records) return;
    const standStill = game.players.map(({ role }) => (role ? { halts: true } : undefined));
    while (mode.owesPoints?.(game) && !isOver(game) && !mode.awaitsChoice?.(game))
      this.advance(standStill);
    records.saveAll();
  }

  protected get speed(): number {
    return this.app.store.profile.peek().settings.gameSpeed / 100;
  }

  protected playTick(): void {
    const { night } = this.game;
    this.playWith();
    this.leadFlow(night);
  }

  protected get hasEnded(): boolean {
    return isOver(this.game);
  }

  /** One tick. A choice goes in the first seat's command, where no stand-in's can come before it. */
  private playWith(choice?: string): void {
    const { game, dressing } = this;
    const commands = game.players.map((_, seat) => this.commandFor(seat));
    if (choice) commands[0] = { ...commands[0], action: choice };
    this.advance(commands);
    this.orders.clear();
    this.records?.afterTick();
    dressing.route = this.pointing.routeToShow(game);
    dressing.rival = this.rival?.keepUpWith(game);
  }

  /** After a tick that began in that night. */
  private leadFlow(night: number): void {
    const { game, narrator, flow } = this;
    if (this.hasEnded) flow.end(...(game.phase === 'won' ? narrator.atVictory(night) : []));
    else if (game.night !== night) flow.tell(...narrator.between(night, game.night));
    else if (this.mode.awaitsChoice?.(game)) flow.openChoice();
    else if (this.tally && game.tick === game.phaseStartedAt + FREEZE_TICKS.cleared - 1)
      flow.openTally();
  }

  private advance(commands: Commands): void {
    this.recorder.advance(this.game, commands);
    this.tally = this.tallier?.see(this.game) ?? null;
  }

  /** Joining and leaving are commands too: they bring the game into line with the seating. */
  private commandFor(seat: Seat): Command | undefined {
    const { game, app, standIns } = this;
    const devices = this.seating.devices.peek()[seat];
    const isPlaying = game.players[seat]!.role !== null;
    if (isPlaying && !devices) standIns.makeUpNumbers([seat]);
    const piloted = standIns.commandFor(game, seat, this.setup.seed);
    if (piloted) {
      this.departures[seat] = this.seating.departures[seat]!;
      return piloted;
    }
    if (isPlaying && (!devices || this.hasChangedHands(seat))) return { leave: true };
    this.departures[seat] = this.seating.departures[seat]!;
    if (!devices) return undefined;
    if (!isPlaying) {
      this.halting.delete(seat);
      return { join: 'hero', isNewcomer: true };
    }

    const steering = app.input.takeSteering(devices);
    if (steering.dir !== undefined) this.halting.delete(seat);
    const halts = this.halting.has(seat);
    const descends =
      game.players[seat]!.build !== 'plain' &&
      devices.some((device) => app.input.isHeld(device, 'confirm'));
    // What is false is left out, so that a recording has fewer different commands to store.
    const held = { ...steering, ...(descends && { descends }), ...(halts && { halts }) };
    const pointed = this.pointing.commandFor(game, seat, steering);
    if (pointed || steering.dir !== undefined) this.seating.settle(seat);
    return { ...(pointed ?? held), ...this.orders.get(seat) };
  }

  /** One player may leave and another sit down in one pause. The last few cannot be spared for that. */
  private hasChangedHands(seat: Seat): boolean {
    const { seating, game, mode } = this;
    if (this.departures[seat] === seating.departures[seat]) return false;
    if (!mode.contest) return seating.taken.length > 1;
    return game.players.filter(({ role }) => role).length > mode.offer.fewestPlayers!;
  }

  /** In a contest the mouse steers for whoever has it, or the first person. Otherwise, the first hero. */
  private pointedIn(game: World): Hero | undefined {
    const { seating, mode } = this;
    if (!mode.contest) return game.heroes[0];
    return mode.contest.actorOf(game, seating.seatOf('pointer') ?? seating.taken[0]!);
  }
}
