import { landmarks } from '../../../maze/landmarks';
import { middleOf, TILE } from '../../../maze/maze';
import type { Active } from '../../../rules/world';
import { GOLD } from '../../../view/effects';
import { sway, type Frame } from '../../../view/frame';
import { SWEETS, sweetsNeeded, sweetsStillNeeded } from '../../sweets/sweets';
import { isGateOpen } from '../gate';

const SIZE = 2.3;
export const DAWN = '#ffd98a';
/** In tiles: how far from the hero the arrow to an open gate floats. */
const ARROW_AT = 1.8;

/** Shut, a ring round it fills with each sweet. Open, it calls. */
export function drawGates(frame: Frame, { world }: Active): void {
  const { pen, textures, comfort, motionTime } = frame;
  const sweets = SWEETS.of(world);
  const isOpen = isGateOpen(world);
  for (const tile of landmarks(world.board.maze, TILE.gate)) {
    const { x, y } = middleOf(world.board.maze, tile);
    const at = { x, y: y - 0.3 };
    if (isOpen) {
      const spread = comfort.reducedMotion ? 0.5 : (motionTime * 0.8) % 1;
      pen.draw(textures.glow(DAWN, 6), { ...at, alpha: 0.55 });
      pen.draw(textures.ring(DAWN, 7), { ...at, scaleX: 0.3 + 0.7 * spread, alpha: 1 - spread });
    }
    pen.draw(textures.drawing({ art: isOpen ? 'places/gate-open' : 'places/gate-shut' }, SIZE), {
      ...at,
      scaleX: isOpen ? 1.1 + 0.04 * sway(frame, 1.2) : 1,
    });
    const eaten = 1 - sweetsStillNeeded(sweets) / sweetsNeeded(sweets);
    if (!isOpen && eaten > 0) pen.draw(textures.arc(GOLD, 1.15, eaten), { x, y: y - 0.05 });
  }
}

export function drawWayToGate(frame: Frame, { world }: Active): void {
  if (!isGateOpen(world) || world.phase !== 'playing') return;
  const { maze } = world.board;
  const arrow = frame.textures.painted('gate arrow', 0.8, 0.8, (brush) => {
    brush.scale(brush.canvas.width, brush.canvas.width);
    const shape = new Path2D('M.9 .5L.2 .14L.38 .5L.2 .86Z');
    Object.assign(brush, {
      fillStyle: DAWN,
      strokeStyle: '#1a0f2e',
      lineWidth: 0.14,
      lineJoin: 'round',
    });
    brush.stroke(shape);
    brush.fill(shape);
  });
  for (const { x, y, visibility: alpha } of world.heroes.map(frame.glideOf)) {
    const [way] = landmarks(maze, TILE.gate)
      .map((tile) => middleOf(maze, tile))
      .map((gate) => ({
        distance: Math.hypot(gate.x - x, gate.y - y),
        rotation: Math.atan2(gate.y - y, gate.x - x),
      }))
      .sort((a, b) => a.distance - b.distance);
    const { distance, rotation } = way!;
    const out = ARROW_AT + 0.12 * sway(frame, 2);
    if (distance > 2 * ARROW_AT)
      frame.pen.draw(arrow, {
        x: x + out * Math.cos(rotation),
        y: y + out * Math.sin(rotation),
        rotation,
        alpha,
      });
  }
}
