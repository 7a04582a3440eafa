/** Which of a mode's scenes are due, and when. */
import { authoredMazes, type Mode, type Story } from '../contract/mode';
import type { CutSceneName } from '../formats/cut-scene';
import type { Run } from './run';

/** By audience: the scenes that have led it into a night since the game was opened. */
const introduced = new WeakMap<object, Set<CutSceneName>>();

export class Narrator {
  private readonly mode: Mode;
  private readonly story: Story | undefined;
  private readonly told: Set<CutSceneName>;

  /** `audience` is anything that lasts from one game to the next. */
  constructor(mode: Mode, { purpose, rival, setup }: Run, audience: object) {
    this.mode = mode;
    // Only a mode's own nights have one, and it would get in the way of practice or a race.
    this.story = purpose === 'score' && !rival && !authoredMazes(setup) ? mode.story : undefined;
    this.told = introduced.get(audience) ?? new Set();
    introduced.set(audience, this.told);
  }

  /** Whoever tries a night again, by whichever menu, has seen its scene. */
  atStart(night: number): CutSceneName[] {
    return this.introduce(this.scenes('beforeNight', night).filter((it) => !this.told.has(it)));
  }

  between(cleared: number, next: number): CutSceneName[] {
    const coming = this.introduce(this.scenes('beforeNight', next));
    return [...this.scenes('afterNight', cleared), ...coming];
  }

  atVictory(lastNight: number): CutSceneName[] {
    return this.story ? [...this.scenes('afterNight', lastNight), this.story.ending] : [];
  }

  private introduce(scenes: CutSceneName[]): CutSceneName[] {
    for (const scene of scenes) this.told.add(scene);
    return scenes;
  }

  private scenes(when: 'beforeNight' | 'afterNight', night: number): CutSceneName[] {
    const id = this.mode.campaign?.[night - 1]?.id;
    const scene = id && this.story?.[when][id];
    return scene ? [scene] : [];
  }
}
