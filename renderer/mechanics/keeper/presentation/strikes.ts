/** Every strike is marked with the same red squares, which stay for as long as it hurts. Only what then comes differs. */
import { middleOf } from '../../../maze/maze';
import type { Ticks } from '../../../rules/units';
import { cycle, easeOut, isInView, progress, type Frame } from '../../../view/frame';
import { presence } from '../../../view/ghost-figure';
import { drawWarning } from '../../../view/warning';
import type { Strike } from '../strikes';

export interface StrikeLook {
  /** Shown in turn. */
  arts: readonly string[];
  /** In tiles. */
  size: number;
  comes: 'up' | 'down';
}

export const FLAMES: StrikeLook = {
  arts: ['king/flame-0', 'king/flame-1', 'king/flame-2'],
  size: 1.7,
  comes: 'up',
};

/** What comes down is seen for this long before it lands, from so many tiles up. */
const DROP = { ticks: 9, height: 2.5 };

export function drawStrikes(
  frame: Frame,
  strikes: readonly Strike[],
  { warnTicks, burnTicks }: Record<'warnTicks' | 'burnTicks', Ticks>,
  look: StrikeLook,
): void {
  if (presence(frame) === 0) return;
  const { clock } = frame.game;
  for (const { tiles, burnsAt } of strikes)
    drawWarning(frame, tiles, progress(clock, burnsAt - warnTicks, burnsAt));
  for (const strike of strikes) drawBlow(frame, strike, burnTicks, look);
}

function drawBlow(frame: Frame, strike: Strike, burnTicks: Ticks, look: StrikeLook): void {
  const { game, comfort, pen, textures } = frame;
  const { arts, size, comes } = look;
  const burnt = game.clock - strike.burnsAt;
  const isDropped = comes === 'down' && !comfort.reducedMotion;
  if (burnt < (isDropped ? -DROP.ticks : 0)) return;
  const toFall = 1 - progress(burnt, -DROP.ticks, 0) ** 2;
  const grown = comes === 'up' ? easeOut(progress(burnt, -2, 6)) : 1;
  const scaleY = grown * (1 - 0.6 * progress(burnt, burnTicks - 8, burnTicks));
  for (const tile of strike.tiles) {
    const at = middleOf(game.board.maze, tile);
    const art = arts[comfort.reducedFlashing ? 0 : cycle(frame, arts.length, 12, tile)]!;
    if (isInView(frame, at))
      pen.draw(textures.drawing({ art }, size), {
        x: at.x,
        y: at.y + 0.45 - 0.42 * size * scaleY - DROP.height * toFall,
        scaleY,
        alpha: 1 - toFall,
      });
  }
}
