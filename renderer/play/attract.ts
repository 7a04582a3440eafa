import type { Look } from '../art/wardrobe';
import { SKILLS } from '../bot/human/skills';
import type { Pilot } from '../bot/pilots';
import type { Maze } from '../maze/maze';
import type { NightPlan, World } from '../rules/world';
import { HEADLINE_MODE, modeNamed } from '../runs/catalogue';
import type { CloseUp } from '../view/close-up';
import type { Dressing } from '../view/frame';
import { Flow } from './flow';
import { LiveGame } from './live-game';

/** A stretch of a pilot's night. */
interface Take {
  night: number;
  seed: number;
  fromTick: number;
  ticks: number;
}

/** Chosen for their rings, and tested for them. The keepers are left for the player to find. */
export const REEL: readonly Take[] = [
  { night: 1, seed: 1, fromTick: 426, ticks: 320 },
  { night: 7, seed: 2, fromTick: 844, ticks: 640 },
  { night: 2, seed: 3, fromTick: 1032, ticks: 580 },
  { night: 20, seed: 9, fromTick: 1270, ticks: 720 },
  { night: 25, seed: 7, fromTick: 323, ticks: 880 },
];

/** Longer than is wise, for the sake of great rings. */
const LINE_TO_SHOW = 40;
/** Into the first take: its first ring has just closed. */
const STILL_TICKS = 104;
const CUT_TICKS = { before: 20, after: 4 };

const MODE = modeNamed(HEADLINE_MODE);

function planOf({ night, seed }: Take): NightPlan {
  const seats = { roles: ['hero' as const], builds: ['plain' as const] };
  return MODE.courseFor({ ...seats, difficulty: 'normal', seed, firstNight: 1 }).plan(night);
}

/** A take being played, from the night's beginning. */
class Shoot {
  readonly take: Take;
  readonly game: World;
  private readonly pilot: Pilot;

  constructor(take: Take) {
    const [plan, { seed }] = [planOf(take), take];
    this.take = take;
    this.game = MODE.engine.start({ lastNight: 1, plan: () => plan }, { seed });
    this.pilot = MODE.createHuman({ ...SKILLS.expert, savesAt: LINE_TO_SHOW }, seed, 0);
  }

  /** Below 0 until it comes to the stretch that is shown. */
  get ticksShown(): number {
    return this.game.tick - this.take.fromTick;
  }

  play(ticks: number): void {
    for (let left = ticks; left > 0; left--)
      MODE.engine.advance(this.game, [this.pilot(this.game)]);
  }
}

const takeAfter = (take: Take): Take => REEL[(REEL.indexOf(take) + 1) % REEL.length]!;

interface Options {
  looks: readonly Look[];
  closeUp: CloseUp;
  /** One moment, for those who want less motion. */
  isStill: boolean;
}

/** A pilot closing rings in one place after another, behind the title. */
export class Attract extends LiveGame {
  readonly dressing: Dressing;
  readonly mode = MODE;
  readonly flow = new Flow({ countsIn: false });
  readonly audience = 'nobody';
  private shown = new Shoot(REEL[0]!);
  private next = new Shoot(takeAfter(this.shown.take));

  constructor({ looks, closeUp, isStill }: Options) {
    super();
    this.dressing = { looks, closeUp, overlay: 0 };
    this.shown.play(this.shown.take.fromTick + (isStill ? STILL_TICKS : CUT_TICKS.after));
    if (isStill) this.flow.pause();
  }

  get game(): World {
    return this.shown.game;
  }

  get nextMaze(): Maze {
    return this.next.game.plan.maze;
  }

  /** Whether one take is giving way to the next. */
  get isCutting(): boolean {
    const { ticksShown, take } = this.shown;
    return ticksShown < CUT_TICKS.after || take.ticks - ticksShown <= CUT_TICKS.before;
  }

  protected get speed(): number {
    return 1;
  }

  protected playTick(): void {
    if (this.shown.ticksShown >= this.shown.take.ticks)
      [this.shown, this.next] = [this.next, new Shoot(takeAfter(this.next.take))];
    const { shown, next } = this;
    // The next is wound on a little at a time, so that no frame has it all to do.
    next.play(Math.ceil(-next.ticksShown / (shown.take.ticks - shown.ticksShown)));
    shown.play(1);
  }
}
