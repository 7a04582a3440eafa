import { FIRST_LOOKS } from '../art/wardrobe';
import { createBot } from '../bot/bot';
import { ARCADE_MAZES } from '../formats/arcade-mazes';
import { courseOf } from '../rules/arcade/course';
import { advance, createGame, type Game } from '../rules/arcade/game';
import { isOver } from '../rules/world';
import { Show } from './show';

function anyNight(): Game {
  const seed = Date.now();
  return createGame({
    course: courseOf([ARCADE_MAZES[seed % ARCADE_MAZES.length]!], 'normal'),
    seed,
  });
}

/** The bot playing one maze after another, behind an idle title. */
export class Attract extends Show {
  game = anyNight();
  readonly dressing = { looks: FIRST_LOOKS };
  private readonly bot = createBot(0);

  protected get speed(): number {
    return 1;
  }

  protected playTick(): void {
    if (isOver(this.game)) this.game = anyNight();
    advance(this.game, [this.bot(this.game)]);
  }
}
