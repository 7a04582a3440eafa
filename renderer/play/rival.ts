import type { Ticks } from '../rules/units';
import type { Actor, World } from '../rules/world';
import { Playhead } from '../runs/playhead';
import type { Recording } from '../runs/recording';

/** What a rival had scored in its own game, without what it carried in from the one before. */
export function earnedBy({ states }: Recording, score = states.at(-1)!.score): number {
  return score - states[0]!.score;
}

/** The tick on which that night began, or the last of all if it never did. */
function duskOf({ states }: Recording, night: number): Ticks {
  return (states.find((state) => state.night === night) ?? states.at(-1)!).tick;
}

/** An earlier game, played beside this one. The race starts afresh with each night. */
export class Rival {
  private readonly playhead: Playhead;
  private night: number;

  /** `soFar` is the player's own game, if it is one that is being carried on with. */
  constructor(recording: Recording, soFar?: Recording) {
    this.playhead = new Playhead(recording);
    this.night = this.playhead.game.night;
    if (!soFar) return;
    const { night, tick } = soFar.states.at(-1)!;
    const sinceDusk = tick - duskOf(soFar, night);
    this.night = night;
    this.playhead.seek(
      Math.min(duskOf(recording, night) + sinceDusk, duskOf(recording, night + 1)),
    );
  }

  get score(): number {
    return earnedBy(this.playhead.recording, this.playhead.game.score);
  }

  /** Once a tick. Returns the rival's hero, while it is in the same maze. */
  keepUpWith({ night, plan }: World): Actor | undefined {
    const { playhead } = this;
    const { states } = playhead.recording;
    if (night !== this.night) {
      this.night = night;
      playhead.seek(duskOf(playhead.recording, night));
    } else if (playhead.game.night === night && playhead.tick < states.at(-1)!.tick) {
      playhead.step();
    } else {
      return undefined;
    }
    const [hero] = playhead.game.heroes;
    // Where there are roads to choose, it may be spending that night somewhere else.
    const isHere =
      playhead.game.night === night && playhead.game.plan.maze.tiles === plan.maze.tiles;
    return isHere && hero!.caughtAt === null ? hero : undefined;
  }
}
