/** Finds a Witching Hour's best moment by watching it, so that the picture outlasts a change of the rules. */
import type { Page } from '@playwright/test';
import type { Point } from '../../renderer/maze/maze';
import { blocksIn, darkIn, moonlit, MOONLIGHT } from '../../renderer/mechanics/moonlight/moonlight';
import { lengthOfLine } from '../../renderer/mechanics/wisps/lines';
import { WISPS } from '../../renderer/mechanics/wisps/wisps';
import { quarterOf } from '../../renderer/mechanics/quarters/frame';
import { middleOfQuarter } from '../../renderer/mechanics/moonlight/presentation/beams';
import { tileAt } from '../../renderer/rules/movement';
import { seconds } from '../../renderer/rules/units';
import type { World } from '../../renderer/rules/world';
import { Playhead } from '../../renderer/runs/playhead';
import { parseReplay } from '../../renderer/runs/replay-file';
import { recordBotGame, showBotGame } from './staging';

const WATCHED_TICKS = seconds(170);
/** A longer line would cover the blocks. */
const BEST_LINE = 22;

/** A hero with a good line, under the moon, has just lit a block and has a few to go. */
function appealOf(game: World): number {
  const [moon, { maze }] = [MOONLIGHT.of(game), game.board];
  const quarter = moonlit(moon);
  const dark = darkIn(moon, quarter).length;
  const isThere = quarterOf(maze, tileAt(maze, game.heroes[0]!)) === quarter;
  if (!isThere || dark < 2 || !game.events.some(({ type }) => type === 'ring-closed')) return 0;
  const lit = blocksIn(moon, quarter).length - dark;
  return 10 * lit - Math.abs(lengthOfLine(WISPS.of(game), 0) - BEST_LINE) + game.tick / seconds(30);
}

/** Returns where in the window the moonlit quarter's middle is. */
export async function showBestOfHour(page: Page, options: string): Promise<Point> {
  const replay = recordBotGame(`${options} --ticks ${WATCHED_TICKS}`);
  const playhead = new Playhead(parseReplay(new TextEncoder().encode(replay)));
  let best = { appeal: 0, tick: 0 };
  while (playhead.tick < WATCHED_TICKS) {
    playhead.step();
    const appeal = appealOf(playhead.game);
    if (appeal > best.appeal) best = { appeal, tick: playhead.tick };
  }
  // By then its light has spread.
  playhead.seek(best.tick + seconds(0.25));
  await showBotGame(page, `${options} --ticks ${playhead.tick}`);

  const { maze } = playhead.game.board;
  const { x, y } = middleOfQuarter(maze, moonlit(MOONLIGHT.of(playhead.game)));
  const stage = (await page.locator('.stage').last().boundingBox())!;
  const tile = Math.floor(Math.min(stage.width / maze.width, stage.height / maze.height));
  return {
    x: stage.x + stage.width / 2 + (x - maze.width / 2) * tile,
    y: stage.y + stage.height / 2 + (y - maze.height / 2) * tile,
  };
}
