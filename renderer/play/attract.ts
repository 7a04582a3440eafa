import { FIRST_LOOKS } from '../art/wardrobe';
import { SKILLS } from '../bot/human/skills';
import { isOver, type World } from '../rules/world';
import { HEADLINE_MODE, modeNamed } from '../runs/catalogue';
import { Flow } from './flow';
import { LiveGame } from './live-game';

/** Longer than is wise, for the sake of thefts and big saves. */
const LINE_TO_SHOW = 24;

const MODE = modeNamed(HEADLINE_MODE);

function anyNight(): World {
  const seed = Date.now();
  const course = MODE.courseFor({
    difficulty: 'normal',
    seed,
    roles: ['hero'],
    builds: ['plain'],
    firstNight: 1,
  });
  // The last night is left for the player to find.
  const plan = course.plan(1 + (seed % (course.lastNight - 1)));
  return MODE.engine.start({ lastNight: 1, plan: () => plan }, { seed });
}

/** A pilot playing one maze after another, behind an idle title. */
export class Attract extends LiveGame {
  game = anyNight();
  readonly dressing = { looks: FIRST_LOOKS, overlay: 0 };
  readonly mode = MODE;
  readonly flow = new Flow({ countsIn: false });
  readonly audience = 'nobody';
  private readonly pilot = MODE.createHuman({ ...SKILLS.expert, savesAt: LINE_TO_SHOW }, 0, 0);

  protected get speed(): number {
    return 1;
  }

  protected playTick(): void {
    if (isOver(this.game)) this.game = anyNight();
    MODE.engine.advance(this.game, [this.pilot(this.game)]);
  }
}
