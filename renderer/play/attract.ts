import { FIRST_LOOKS } from '../art/wardrobe';
import { createBot } from '../bot/bot';
import { CLASSIC_MAZES } from '../modes/classic/mazes';
import { courseOf } from '../rules/nights/course';
import { advance, createGame, type Game } from '../rules/nights/game';
import { isOver } from '../rules/world';
import { LiveGame } from './live-game';

function anyNight(): Game {
  const seed = Date.now();
  return createGame({
    course: courseOf([CLASSIC_MAZES[seed % CLASSIC_MAZES.length]!], 'normal'),
    seed,
  });
}

/** The bot playing one maze after another, behind an idle title. */
export class Attract extends LiveGame {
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
