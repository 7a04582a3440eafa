/** What cards leave lying in the maze. */
import { middleOf } from '../../../maze/maze';
import { seconds } from '../../../rules/units';
import type { World } from '../../../rules/world';
import { EMBER, GOLD } from '../../../view/effects';
import { inTiles, isInView, sway, type Frame } from '../../../view/frame';
import type { Texture } from '../../../view/textures';
import type { Cards } from '../state';
import { atWork } from './at-work';

const TREACLE = '#b8661a';
const COALS = '#ff4a1c';
const FADE_TICKS = seconds(0.5);
const SPROUT = { art: 'pickups/pumpkin-0' };

const fading = ({ clock }: World, until: number): number =>
  Math.max(0, Math.min(1, (until - clock) / FADE_TICKS));

export function drawPuddles({ pen, textures, game }: Frame, cards: Cards): void {
  for (const { tile, until } of atWork(cards, 'treacle')?.memory.spots ?? []) {
    const pose = { ...middleOf(game.board.maze, tile), alpha: 0.8 * fading(game, until) };
    pen.draw(textures.glow(TREACLE, 1.9), pose);
  }
}

export function drawCoals(frame: Frame, cards: Cards): void {
  const { pen, game, comfort } = frame;
  for (const { tile, until } of atWork(cards, 'coals')?.memory.spots ?? []) {
    const at = middleOf(game.board.maze, tile);
    if (!isInView(frame, at)) continue;
    const flicker = comfort.reducedFlashing ? 0 : 0.12 * sway(frame, 1.5, 0.37 * tile);
    pen.draw(coalsOf(frame, tile % 3), { ...at, alpha: (0.88 + flicker) * fading(game, until) });
  }
}

/** Glowing cracks, since a small flame would be taken for a sweet. */
function coalsOf({ textures }: Frame, variety: number): Texture {
  return textures.painted(`coals ${variety}`, 1.8, 1.8, (brush) => {
    const { width } = brush.canvas;
    brush.drawImage(textures.glow(COALS, 1.8).canvas, 0, 0);
    brush.translate(width / 2, width / 2);
    brush.scale(width / 100, width / 100);
    brush.rotate(2 * variety);
    const cracks = new Path2D(
      'M-30-6l14 6 9-12 13 10 12-5 12 8M6-2L2 14l-13 9M2 14l14 10M-7-12l2-16',
    );
    Object.assign(brush, { strokeStyle: EMBER, lineWidth: 4, lineCap: 'round', lineJoin: 'round' });
    brush.stroke(cracks);
    Object.assign(brush, { strokeStyle: GOLD, lineWidth: 1.2 }).stroke(cracks);
  });
}

/** Faint and in a ring, so that it is not taken for one that can be eaten. */
export function drawSprouts({ pen, textures }: Frame, cards: Cards): void {
  const [{ board, clock }, regrowth] = [cards.world, atWork(cards, 'regrowth')];
  if (!regrowth) return;
  for (const { tile, until } of regrowth.memory.spots) {
    const grown = Math.max(0, Math.min(1, 1 - (until - clock) / regrowth.numbers.growsTicks));
    const at = middleOf(board.maze, tile);
    pen.draw(textures.drawing(SPROUT, 1), { ...at, scaleX: 0.4 + 0.6 * grown, alpha: 0.4 });
    pen.draw(textures.arc('#6cbf4a', 1.4, grown), at);
  }
}

export function drawScarecrow(frame: Frame, cards: Cards): void {
  const { pen, textures, game } = frame;
  const decoy = atWork(cards, 'scarecrow')?.memory.decoy;
  if (!decoy) return;
  const pose = { ...inTiles(decoy), alpha: fading(game, decoy.until) };
  pen.draw(textures.glow(EMBER, 3.4), { ...pose, alpha: 0.4 * pose.alpha });
  pen.draw(textures.drawing({ art: 'cards/scarecrow' }, 1.8), {
    ...pose,
    rotation: 0.14 * sway(frame, 1.5),
  });
}
