/** Finds a Witching Hour's best moment by watching it, so that the picture outlasts a change of the rules. */
import type { Page } from '@playwright/test';
import type { Point } from '../../renderer/maze/maze';
import { blocksIn, darkIn, moonlit, MOONLIGHT } from '../../renderer/mechanics/moonlight/moonlight';
import { lengthOfLine } from '../../renderer/mechanics/wisps/lines';
import { isPouring, WISPS } from '../../renderer/mechanics/wisps/wisps';
import { brinkOfQuarter } from '../../renderer/mechanics/moonlight/presentation/beams';
import { seconds } from '../../renderer/rules/units';
import type { World } from '../../renderer/rules/world';
import { Playhead } from '../../renderer/runs/playhead';
import { parseReplay } from '../../renderer/runs/replay-file';
import { inTiles } from '../../renderer/view/frame';
import { recordBotGame, showBotGame } from './staging';

const WATCHED_TICKS = seconds(170);
/** A longer line would cover the blocks. */
const BEST_LINE = 22;

/** In tiles: a poster's middle is this far in from the moonlit quarter's brink, and its hero no farther than this from there. */
const FRAMING = { inwards: 3.1, across: 3.5, down: 2.2 };
/** A ring's light has spread by then, and its flash is over. */
const AFTER_RING = seconds(0.6);

function focusOf(game: World): Point {
  const { maze } = game.board;
  const { x, y } = brinkOfQuarter(maze, moonlit(MOONLIGHT.of(game)));
  return { x, y: y + Math.sign(maze.height / 2 - y) * FRAMING.inwards };
}

/** A hero with a good line is just under the moon, among lit blocks, and has a few to go. */
function appealOf(game: World): number {
  const [moon, focus, hero] = [MOONLIGHT.of(game), focusOf(game), inTiles(game.heroes[0]!)];
  const dark = darkIn(moon, moonlit(moon)).length;
  const lit = blocksIn(moon, moonlit(moon)).length - dark;
  const isThere =
    Math.abs(hero.x - focus.x) < FRAMING.across && Math.abs(hero.y - focus.y) < FRAMING.down;
  if (!isThere || dark < 3 || isPouring(game)) return 0;
  return 10 * lit - Math.abs(lengthOfLine(WISPS.of(game), 0) - BEST_LINE);
}

/** Returns where in the window to centre a poster. */
export async function showBestOfHour(page: Page, options: string): Promise<Point> {
  const replay = recordBotGame(`${options} --ticks ${WATCHED_TICKS}`);
  const playhead = new Playhead(parseReplay(new TextEncoder().encode(replay)));
  let best = { appeal: 0, tick: 0 };
  let ringedAt = 0;
  while (playhead.tick < WATCHED_TICKS) {
    playhead.step();
    if (playhead.game.events.some(({ type }) => type === 'ring-closed')) ringedAt = playhead.tick;
    const appeal = playhead.tick - ringedAt < AFTER_RING ? 0 : appealOf(playhead.game);
    if (appeal > best.appeal) best = { appeal, tick: playhead.tick };
  }
  playhead.seek(best.tick);
  await showBotGame(page, `${options} --ticks ${playhead.tick}`);

  const { maze } = playhead.game.board;
  const { x, y } = focusOf(playhead.game);
  const stage = (await page.locator('.stage').last().boundingBox())!;
  const tile = Math.floor(Math.min(stage.width / maze.width, stage.height / maze.height));
  return {
    x: stage.x + stage.width / 2 + (x - maze.width / 2) * tile,
    y: stage.y + stage.height / 2 + (y - maze.height / 2) * tile,
  };
}
