import { strFromU8 } from 'fflate';
import type { Mode } from '../modes/mode';
import { formatReplayApart } from './replay-packer';
import { MAX_REPLAY_TICKS } from '../runs/replay-body';
import type { Feat } from '../art/wardrobe';
import type { Profile } from './profile';
import { seconds } from '../rules/units';
import { isOver, type World } from '../rules/world';
import type { Recorder } from '../runs/recording';
import { formatReplay } from '../runs/replay-file';
import type { Setup } from '../runs/setup';
import type { App } from '../app/app';
import { noteProgress } from './progress';
import type { Run } from '../play/run';
import { enterRecent, enterScore, gamesKept, tableFor, tableOf } from './scores';
import { today } from './today';

/** The most that a crash or a power cut can cost. Closing the window costs nothing. */
const CHECKPOINT_TICKS = seconds(5);

interface Played {
  game: World;
  setup: Setup;
  run: Run;
  mode: Mode;
}

/** Enters a game's score and progress in the profile as it goes, not just at its end. */
export class RecordKeeper {
  readonly id: string;
  readonly table: string;
  private readonly app: App;
  private readonly played: Played;
  private readonly recorder: Recorder;
  private readonly featsBefore: readonly string[];
  private readonly entry: { name: string; date: string; speed: number; players: number };
  private shelvedAtTick = -1;
  private stoppedAtTick: number;

  constructor(app: App, played: Played, recorder: Recorder) {
    const profile = app.store.profile.peek();
    this.app = app;
    this.played = played;
    this.recorder = recorder;
    this.id = played.run.resumed?.id ?? crypto.randomUUID();
    this.table = tableFor(played.setup);
    this.stoppedAtTick = played.run.resumed ? played.game.tick : -1;
    this.featsBefore = profile.feats;
    const earlier = [...tableOf(profile, this.table), ...profile.recent].find(
      ({ id }) => id === this.id,
    );
    this.entry = {
      name: profile.lastName,
      date: today(),
      speed: earlier?.speed ?? 100,
      players: earlier?.players ?? 1,
    };
  }

  /** From 1, or `null` if the game is not in its top ten. */
  get rank(): number | null {
    const index = tableOf(this.app.store.profile.value, this.table).findIndex(
      ({ id }) => id === this.id,
    );
    return index < 0 ? null : index + 1;
  }

  get newFeats(): Feat[] {
    return this.app.store.profile.value.feats.filter(
      (feat): feat is Feat => !this.featsBefore.includes(feat),
    );
  }

  afterTick(): void {
    const { tick, phaseStartedAt, phase, heroes } = this.played.game;
    const { entry } = this;
    entry.speed = Math.min(entry.speed, this.app.store.profile.peek().settings.gameSpeed);
    entry.players = Math.max(entry.players, heroes.length);
    const hasJustStopped = tick === phaseStartedAt && phase !== 'playing';
    if (hasJustStopped || tick % CHECKPOINT_TICKS === 0) void this.checkpointInPlay();
    if (hasJustStopped && phase === 'ready' && !this.played.mode.isResumable) this.shelveReplay();
  }

  sign(name: string): void {
    this.entry.name = name;
    this.checkpoint();
    this.app.store.update((profile) => (profile.lastName = name));
  }

  /** For when play stops, since packing the replay may take longer than a frame. */
  saveAll(): void {
    const { mode, game } = this.played;
    // Saving a game that has not moved could only undo what another window has done with it since.
    if (game.tick === this.stoppedAtTick) return this.app.store.update(() => {});
    this.stoppedAtTick = game.tick;
    this.checkpoint(mode.isResumable ? formatReplay(this.recorder.upTo(game)) : undefined);
    this.shelveReplay();
  }

  private async checkpointInPlay(): Promise<void> {
    const { mode, game } = this.played;
    if (!mode.isResumable) return this.checkpoint();
    const { tick } = game;
    const save = await formatReplayApart(this.recorder.upTo(game)).catch(() =>
      formatReplay(this.recorder.upTo(game)),
    );
    // If play has stopped meanwhile, a later save than this one is there already.
    if (this.stoppedAtTick < tick) this.checkpoint(save);
  }

  private checkpoint(save?: Uint8Array): void {
    const { store, platform } = this.app;
    const before = gamesKept(store.profile.peek());
    store.update((profile) => this.writeInto(profile, save));
    // Only what this change pushed out is removed: a profile that failed to load lists nothing.
    const after = gamesKept(store.profile.peek());
    for (const id of before) if (!after.has(id)) void platform.shelf.remove(id).catch(() => {});
  }

  private writeInto(profile: Profile, save?: Uint8Array): void {
    const { game, setup } = this.played;
    const { look } = profile.heroes[game.heroes[0]!.seat]!;
    const entry = { id: this.id, ...this.entry, look, score: game.score, night: game.night };
    enterScore(profile, this.table, entry);
    enterRecent(profile, { ...entry, title: setup.maze?.name ?? null, mode: setup.mode });
    noteProgress(profile, setup, game, this.entry.date);
    if (save === undefined) return;
    if (!isOver(game)) profile.savedGames[setup.mode] = { id: this.id, save: strFromU8(save) };
    else if (profile.savedGames[setup.mode]?.id === this.id) delete profile.savedGames[setup.mode];
  }

  private shelveReplay(): void {
    const { store, platform, notices } = this.app;
    const { game } = this.played;
    const isWanted = gamesKept(store.profile.peek()).has(this.id) && game.tick <= MAX_REPLAY_TICKS;
    if (!isWanted || game.tick === this.shelvedAtTick) return;
    this.shelvedAtTick = game.tick;
    platform.shelf
      .write(this.id, formatReplay(this.recorder.upTo(game)))
      .catch(() => notices.post((t) => t('replay.unsaved')));
  }
}
