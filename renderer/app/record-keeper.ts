import type { Game } from '../rules/arcade/game';
import { seconds } from '../rules/units';
import type { ProfileStore } from './profile-store';
import type { Run } from './run';
import { enterScore, tableOf } from './scores';
import { today } from './today';

/** The most that a crash or a power cut can cost. Closing the window costs nothing. */
const CHECKPOINT_TICKS = seconds(5);

/** Enters a game's score and progress in the profile as it goes, not just at its end. */
export class RecordKeeper {
  readonly id = crypto.randomUUID();
  private readonly run: Run;
  private readonly game: Game;
  private readonly store: ProfileStore;
  private readonly date = today();
  private lowestSpeed = 100;
  private mostPlayers = 1;
  private name: string;

  constructor(run: Run, game: Game, store: ProfileStore) {
    this.run = run;
    this.game = game;
    this.store = store;
    this.name = store.profile.peek().lastName;
  }

  /** From 1, or `null` if the game is not in its top ten. */
  get rank(): number | null {
    if (!this.run.table) return null;
    const index = tableOf(this.store.profile.value, this.run.table).findIndex(
      (e) => e.id === this.id,
    );
    return index < 0 ? null : index + 1;
  }

  afterTick(): void {
    const { tick, phaseStartedAt, phase, heroes } = this.game;
    this.lowestSpeed = Math.min(this.lowestSpeed, this.store.profile.peek().settings.gameSpeed);
    this.mostPlayers = Math.max(this.mostPlayers, heroes.length);
    const hasJustStopped = tick === phaseStartedAt && phase !== 'playing' && phase !== 'bite';
    if (hasJustStopped || tick % CHECKPOINT_TICKS === 0) this.save();
  }

  sign(name: string): void {
    this.name = name;
    this.save();
    this.store.update((profile) => (profile.lastName = name));
  }

  save(): void {
    const { table, campaign, course } = this.run;
    const { score, night, phase } = this.game;
    this.store.update((profile) => {
      if (table) {
        const { id, name, date, mostPlayers: players, lowestSpeed: speed } = this;
        const { look } = profile.heroes[this.game.heroes[0]!.seat]!;
        enterScore(profile, table, { id, name, look, score, night, players, speed, date });
      }
      const reached = phase === 'cleared' ? Math.min(night + 1, course.lastNight) : night;
      // Starting again from the first night does not throw away the place to continue from.
      if (campaign && reached > 1) {
        const furthestNight = Math.max(reached, profile.progress[campaign]?.furthestNight ?? 1);
        profile.progress[campaign] = { lastNight: reached, furthestNight };
      }
    });
  }
}
