/** A hallowed quarter blazes, and under the moon the whole maze knows of it. */
import type { GameEvent } from '../../../rules/events';
import { keptIn, sizeOfLabel } from '../../../view/edges';
import { GOLD, type Effects } from '../../../view/effects';
import { easeOut, progress } from '../../../view/frame';
import type { Quarter } from '../../quarters/frame';
import { areaOf, centreOfArea } from '../../rings/presentation/shapes';
import { blocksIn, type Moonlight } from '../moonlight';
import { brinkOfQuarter, middleOfQuarter } from './beams';
import { SILVER } from './moon';
import { beginMove } from './figures';

/** Sizes are in tiles. `sparks` rise from each block. */
const HALLOWING = {
  plain: { colour: GOLD, flash: 12, sparks: 5, label: 1.1, seconds: 1.1 },
  moonlit: { colour: SILVER.core, flash: 22, sparks: 9, label: 1.8, seconds: 1.5 },
};
/** The last ring is seen first. */
const DELAY_SECONDS = 0.25;

export function answerMoonlight(effects: Effects, self: Moonlight, event: GameEvent): void {
  if (event.type === 'moon-moved') beginMove(self, event.from);
  if (event.type === 'quarter-cleared') hallow(effects, self, event.quarter, event.points);
}

function hallow(effects: Effects, self: Moonlight, quarter: Quarter, points: number): void {
  const { events, board } = self.world;
  const isMoonlit = events.some((it) => it.type === 'moon-moved' && it.from === quarter);
  const { colour, flash, sparks, label, seconds } = HALLOWING[isMoonlit ? 'moonlit' : 'plain'];
  const middle = middleOfQuarter(board.maze, quarter);
  effects.flash(middle, colour, flash, 0.6);
  blocksIn(self, quarter).forEach(({ tiles }, i) => {
    const at = centreOfArea(areaOf(board.maze, tiles));
    effects.burst(at, colour, sparks, 2, DELAY_SECONDS + 0.05 * i, 0.7);
  });
  if (isMoonlit) effects.shake(0.1, 0.35);
  const text = `+${points}`;
  effects.add(
    seconds,
    ({ pen, textures, comfort, view }, age) => {
      const scaleX = comfort.reducedMotion ? 1 : 0.4 + 0.6 * easeOut(progress(age, 0, 0.15));
      const alpha = 1 - progress(age, 0.7, 1);
      // On the outer wall, clear of the ring's own points and of the way on.
      const at = keptIn(view, brinkOfQuarter(board.maze, quarter), sizeOfLabel(text, label));
      pen.draw(textures.label(text, colour, label), { ...at, scaleX, alpha });
    },
    DELAY_SECONDS,
  );
}
