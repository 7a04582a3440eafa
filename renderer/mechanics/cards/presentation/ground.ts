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

/** A flat bed of embers with no outline, so that it is taken for ground and not for food. */
function coalsOf({ textures }: Frame, variety: number): Texture {
  return textures.painted(`coals ${variety}`, 1.8, 1.8, (brush) => {
    const { width } = brush.canvas;
    brush.drawImage(textures.glow(COALS, 1.8).canvas, 0, 0);
    brush.translate(width / 2, width / 2);
    brush.scale(width / 100, width / 100);
    for (let ember = 0; ember < 7; ember++) {
      const [turn, out] = [2.4 * ember + 2 * variety, 12 + 3.5 * ember];
      const [x, y] = [out * Math.cos(turn), out * Math.sin(turn) + 4];
      brush.fillStyle = ember % 2 ? GOLD : EMBER;
      brush.fill(new Path2D(`M${x} ${y}q-8-4 1-17q0 7 4 10t-5 7`));
    }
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
