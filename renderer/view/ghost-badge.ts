import type { Drawing } from '../art/library';
import type { Ghost } from '../rules/world';
import { besideIn } from './edges';
import { isInView, type Frame } from './frame';
import { presenceOf } from './ghost-figure';

/** In tiles. */
const BADGE = { size: 0.95, textSize: 0.7, gap: 0.85 };

/** Over a ghost's head: a small drawing, and how many it has. */
export function drawGhostBadge(
  frame: Frame,
  ghost: Ghost,
  layers: readonly Drawing[],
  count?: { text: string; colour: string },
): void {
  const { pen, textures, view } = frame;
  const glide = frame.glideOf(ghost);
  if (ghost.state === 'eyes' || !isInView(frame, glide, 0)) return;
  const { x, y } = besideIn(view, glide, { width: 2 * BADGE.size, height: BADGE.size }, BADGE.gap);
  const [alpha, aside] = [
    glide.visibility * presenceOf(frame, ghost),
    count ? 0.25 + 0.1 * count.text.length : 0,
  ];
  for (const layer of layers)
    pen.draw(textures.drawing(layer, BADGE.size), { x: x - aside, y, alpha });
  if (count)
    pen.draw(textures.label(count.text, count.colour, BADGE.textSize), { x: x + 0.45, y, alpha });
}
