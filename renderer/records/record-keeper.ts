import { strFromU8 } from 'fflate';
import type { NightTally } from '../contract/medals';
import { isFinished, type Mode } from '../contract/mode';
import { seconds } from '../rules/units';
import { isOver, type World } from '../rules/world';
import type { Origin } from '../runs/origin';
import type { Recorder } from '../runs/recording';
import { MAX_REPLAY_TICKS } from '../runs/replay-body';
import { formatReplay } from '../runs/replay-file';
import type { SavedGame } from '../runs/saved-game';
import { courseFor, type Setup } from '../runs/setup';
import { recordOf, type NightRecord } from './night-records';
import type { Profile } from './profile';
import { noteProgress, type Occasion } from './progress';
import { isRanked } from './ranked';
import { formatReplayApart } from './replay-packer';
import { discardSavedGame, SAVED_GAME } from './saved-games';
import {
  enterRecent,
  enterScore,
  notesOn,
  RECENT,
  RECENT_KEY,
  recentGames,
  SCORES,
  TABLE_LENGTH,
  tableOf,
  type ScoreEntry,
} from './scores';
import type { Store } from './store';
import { tableFor } from './tables';
import { today } from './today';
import type { SaveState } from './write-queue';

/** The most that a crash or a power cut can cost. Closing the window costs nothing. */
const CHECKPOINT_TICKS = seconds(5);

interface Played {
  game: World;
  setup: Setup;
  /** Its set-up is as it was asked for, with nothing filled in. */
  run: Origin & { setup: Partial<Setup> };
  mode: Mode;
  tally?: NightTally | null;
}

/** A game as it stood, since it moves on while its save is being packed. */
type Moment = Pick<World, 'tick' | 'score' | 'night' | 'phase'> & {
  isOver: boolean;
  isFinished: boolean;
};

/** Enters a game's score and progress as it goes, not just at its end. */
export class RecordKeeper {
  /** It changes if the game turns out to have been played on elsewhere too. */
  id: string;
  readonly table: string;
  readonly mayRank: boolean;
  readonly conditions: Pick<ScoreEntry, 'speed' | 'players'>;
  /** The save that this game's next one takes the place of. */
  saved: SavedGame | undefined;
  private readonly store: Store;
  private readonly played: Played;
  private readonly recorder: Recorder;
  private readonly before: Pick<Profile, 'nights'>;
  private readonly occasion: Occasion;
  private isCopy: boolean;
  /** On the shelf, once a race has been saved. */
  private rivalId: string | undefined;
  private shelvedAtTick = -1;
  private stoppedAtTick: number;

  constructor({ store }: { store: Store }, played: Played, recorder: Recorder) {
    const { run, setup, game } = played;
    const profile = store.profile.peek();
    this.store = store;
    this.played = played;
    this.recorder = recorder;
    this.id = run.resumed?.id ?? crypto.randomUUID();
    this.table = tableFor(setup, run.resumed?.recording.plans[0]);
    this.saved = run.replaces;
    const stored = run.resumed && store.get(SAVED_GAME, this.id);
    this.isCopy = stored?.isCopy ?? false;
    this.rivalId = stored?.rival;
    this.stoppedAtTick = run.resumed ? game.tick : -1;
    this.before = profile;
    this.occasion = {
      date: today(),
      isPicked: run.setup.firstNight !== undefined && !run.rival && !run.isRepeat,
    };
    this.mayRank = isRanked(store, setup, run.rival !== undefined);
    const earlier = this.entry ?? recentGames(store).find(({ id }) => id === this.id);
    this.conditions = { speed: earlier?.speed ?? 100, players: earlier?.players ?? 1 };
    // A save from an old backup is behind its game's score and replay, which have to stay.
    if (earlier && earlier.score > game.score) this.id = crypto.randomUUID();
  }

  get entry(): ScoreEntry | undefined {
    return tableOf(this.store, this.table).find(({ id }) => id === this.id);
  }

  /** From 1, or `null` if the game is not in its top ten. */
  get rank(): number | null {
    const index = tableOf(this.store, this.table).findIndex(({ id }) => id === this.id);
    return index < 0 || index >= TABLE_LENGTH ? null : index + 1;
  }

  /** Whether its score has reached storage. `null` if it is in no list. */
  get scoreState(): SaveState | null {
    if (this.entry) return this.store.stateOf(SCORES, this.table);
    const isRecent = recentGames(this.store).some(({ id }) => id === this.id);
    return isRecent ? this.store.stateOf(RECENT, RECENT_KEY) : null;
  }

  /** Whether the game itself has, to be carried on with. `null` if it has no save. */
  get gameState(): SaveState | null {
    const id = this.saved?.id;
    return id && this.store.get(SAVED_GAME, id) ? this.store.stateOf(SAVED_GAME, id) : null;
  }

  /** Whether finishing it would add to the streak, in a mode whose games each belong to a day. */
  get isOfItsDay(): boolean {
    const { mode, setup } = this.played;
    return mode.dateOf?.(setup.seed) === this.occasion.date;
  }

  /** As it stood when this game began. `null` if the game can earn nothing. */
  nightBefore(night: number): NightRecord | null {
    return this.mayRank ? recordOf(this.before.nights, this.played.setup, night) : null;
  }

  afterTick(): void {
    const { tick, phaseStartedAt, phase, players } = this.played.game;
    const { conditions } = this;
    conditions.speed = Math.min(conditions.speed, this.store.profile.peek().settings.gameSpeed);
    conditions.players = Math.max(conditions.players, players.filter(({ role }) => role).length);
    const hasJustStopped = tick === phaseStartedAt && phase !== 'playing';
    if (hasJustStopped || tick % CHECKPOINT_TICKS === 0) void this.checkpointInPlay();
    if (hasJustStopped && phase === 'ready' && !this.played.mode.isResumable) this.shelveReplay();
  }

  /** For when play stops, since packing the replay may take longer than a frame. */
  saveAll(): void {
    const { mode, game } = this.played;
    // Saving a game that has not moved could only undo what another window has done with it since.
    if (game.tick === this.stoppedAtTick) return this.store.queue.retry();
    this.stoppedAtTick = game.tick;
    this.checkpoint(
      this.now,
      mode.isResumable ? formatReplay(this.recorder.upTo(game)) : undefined,
    );
    this.shelveReplay();
  }

  private get now(): Moment {
    const { game, setup } = this.played;
    const { tick, score, night, phase } = game;
    return {
      tick,
      score,
      night,
      phase,
      isOver: isOver(game),
      isFinished: isFinished(game, courseFor(setup)),
    };
  }

  private async checkpointInPlay(): Promise<void> {
    const { mode, game } = this.played;
    let moment = this.now;
    if (!mode.isResumable) return this.checkpoint(moment);
    const save = await formatReplayApart(this.recorder.upTo(game)).catch(() => {
      moment = this.now;
      return formatReplay(this.recorder.upTo(game));
    });
    // If play has stopped meanwhile, a later save than this one is there already.
    if (this.stoppedAtTick < moment.tick) this.checkpoint(moment, save);
  }

  private checkpoint(moment: Moment, save?: Uint8Array): void {
    const { store, occasion } = this;
    const { game, setup, mode, tally } = this.played;
    if (save) this.partIfOvertaken();
    const entry = {
      ...this.conditions,
      id: this.id,
      name: '',
      look: store.profile.peek().heroes[game.heroes[0]!.seat]!.look,
      score: moment.score,
      night: moment.night,
      isFinished: moment.isFinished,
      ...notesOn(setup, moment),
      date: mode.dateOf?.(setup.seed) ?? occasion.date,
    };
    if (save && !moment.isOver) this.putDown(strFromU8(save), moment.tick);
    if (this.mayRank) enterScore(store, this.table, entry);
    enterRecent(store, {
      ...entry,
      title: (setup.maze ?? setup.pack)?.name ?? null,
      mode: setup.mode,
    });
    store.update((profile) => noteProgress(profile, setup, game, occasion, tally));
    if (save && moment.isOver) this.replaceSave(undefined, store.whenSaved(SCORES, this.table));
  }

  /** If another window has played this game on, there are now two games, and both are kept. */
  private partIfOvertaken(): void {
    const { store, saved, id } = this;
    if (saved?.id !== id || store.latest(SAVED_GAME, id)?.save === saved.save) return;
    this.id = crypto.randomUUID();
    this.isCopy = true;
    store.report('copied');
  }

  private putDown(save: string, ticks: number): void {
    const { store, id, isCopy } = this;
    const { setup, run } = this.played;
    if (run.rival && !this.rivalId) {
      this.rivalId = `rival-${crypto.randomUUID()}`;
      store.replays.keep(this.rivalId, formatReplay(run.rival));
    }
    const race = this.rivalId && { rival: this.rivalId };
    store.change(SAVED_GAME, id, () => ({ mode: setup.mode, save, ticks, isCopy, ...race }));
    this.replaceSave({ id, save }, store.whenSaved(SAVED_GAME, id));
  }

  /** The old save goes only once what stands for it is in storage. */
  private replaceSave(next: SavedGame | undefined, written: Promise<void>): void {
    const old = this.saved;
    this.saved = next;
    if (old && old.id !== next?.id) void written.then(() => discardSavedGame(this.store, old));
  }

  private shelveReplay(): void {
    const { game } = this.played;
    const isWanted = (this.scoreState ?? this.gameState) !== null && game.tick <= MAX_REPLAY_TICKS;
    if (!isWanted || game.tick === this.shelvedAtTick) return;
    this.shelvedAtTick = game.tick;
    this.store.replays.keep(this.id, formatReplay(this.recorder.upTo(game)));
  }
}
