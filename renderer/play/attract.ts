import { FIRST_LOOKS } from '../art/wardrobe';
import { createHuman } from '../bot/human/human';
import { SKILLS } from '../bot/human/skills';
import { ARCADE_MAZES, arcadePlan } from '../modes/arcade/nights';
import { MODES } from '../modes/registry';
import { advanceNights, startNights } from '../rules/nights/game';
import type { Nights } from '../rules/nights/state';
import { isOver } from '../rules/world';
import { Flow } from './flow';
import { LiveGame } from './live-game';

/** Longer than is wise, for the sake of thefts and big saves. */
const LINE_TO_SHOW = 24;

function anyNight(): Nights {
  const seed = Date.now();
  // The last night is left for the player to find.
  const plan = arcadePlan(1 + (seed % (ARCADE_MAZES.length - 1)), 'normal');
  return startNights({ lastNight: 1, plan: () => plan }, { seed });
}

/** A pilot playing one maze after another, behind an idle title. */
export class Attract extends LiveGame {
  game = anyNight();
  readonly dressing = { looks: FIRST_LOOKS, overlay: 0 };
  readonly mode = MODES.arcade;
  readonly flow = new Flow({ countsIn: false });
  readonly audience = 'nobody';
  private readonly pilot = createHuman({ ...SKILLS.expert, savesAt: LINE_TO_SHOW }, 0, 0);

  protected get speed(): number {
    return 1;
  }

  protected playTick(): void {
    if (isOver(this.game)) this.game = anyNight();
    advanceNights(this.game, [this.pilot(this.game)]);
  }
}
