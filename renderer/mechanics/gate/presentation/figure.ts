import { landmarks } from '../../../maze/landmarks';
import { middleOf, TILE, type Point } from '../../../maze/maze';
import type { World } from '../../../rules/world';
import { drawCall } from '../../../view/calling';
import { GOLD, type Effects } from '../../../view/effects';
import { isInView, sway, type Frame } from '../../../view/frame';

const SIZE = 2.3;
const CALL_SIZE = 7;
export const DAWN = '#ffd98a';
export const OPEN_GATE = [{ art: 'places/gate-open' }];

/** In tiles. */
export function gatesIn({ board: { maze } }: World): Point[] {
  return landmarks(maze, TILE.gate).map((tile) => middleOf(maze, tile));
}

/** Shut, a ring round each fills as `share` goes from 0 to 1. At 1 it is open, and calls. */
export function drawGates(frame: Frame, share: number): void {
  const { game, pen, textures } = frame;
  const isOpen = share >= 1;
  for (const { x, y } of gatesIn(game)) {
    const at = { x, y: y - 0.3 };
    if (!isInView(frame, at, CALL_SIZE / 2)) continue;
    if (isOpen) {
      pen.draw(textures.glow(DAWN, 6), { ...at, alpha: 0.55 });
      drawCall(frame, at, DAWN, CALL_SIZE);
    }
    pen.draw(textures.drawing({ art: isOpen ? 'places/gate-open' : 'places/gate-shut' }, SIZE), {
      ...at,
      scaleX: isOpen ? 1.1 + 0.04 * sway(frame, 1.2) : 1,
    });
    if (!isOpen && share > 0) pen.draw(textures.arc(GOLD, 1.15, share), { x, y: y - 0.05 });
  }
}

export function lightUpGate(effects: Effects, at: Point): void {
  effects.flash(at, DAWN, 16, 0.7);
  effects.burst(at, DAWN, 24, 4, 0, 0.7);
  effects.wave(at);
}
