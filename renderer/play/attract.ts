import { FIRST_LOOKS } from '../art/wardrobe';
import { createBot } from '../bot/bot';
import { CLASSIC_MAZES } from '../modes/classic/mazes';
import { MODES } from '../modes/registry';
import { courseOf } from '../rules/nights/course';
import { advanceNights, startNights } from '../rules/nights/game';
import type { Nights } from '../rules/nights/state';
import { isOver } from '../rules/world';
import { Flow } from './flow';
import { LiveGame } from './live-game';

function anyNight(): Nights {
  const seed = Date.now();
  return startNights(courseOf([CLASSIC_MAZES[seed % CLASSIC_MAZES.length]!], 'normal'), { seed });
}

/** The bot playing one maze after another, behind an idle title. */
export class Attract extends LiveGame {
  game = anyNight();
  readonly dressing = { looks: FIRST_LOOKS, overlay: 0 };
  readonly mode = MODES.arcade;
  readonly flow = new Flow({ countsIn: false });
  readonly audience = 'nobody';
  private readonly bot = createBot(0);

  protected get speed(): number {
    return 1;
  }

  protected playTick(): void {
    if (isOver(this.game)) this.game = anyNight();
    advanceNights(this.game, [this.bot(this.game)]);
  }
}
