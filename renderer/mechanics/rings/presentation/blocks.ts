/** Paints one tile's share of the blocks on it and beside it: dark, waking or hallowed. */
import { blockAt, blocksOf, type Block } from '../../../maze/blocks';
import type { Point } from '../../../maze/maze';
import type { Brush, Easel } from '../../../view/paint/easel';
import { stroke } from '../../../view/paint/walls';
import { sleepersIn } from '../hallowing';
import type { Rings } from '../state';
import { INK, LIGHT, WAKING } from './colours';
import { AROUND, MARK } from './marks';
import { candlesOn, edgeOf } from './shapes';

/** Faint strokes, one over another. The widest ends at the far side of the rim. */
const SPILL = { widths: [2.56, 2.3, 2, 1.7, 1.4, 1.1, 0.8, 0.55, 0.35], alpha: 0.05 };
const PLAIN_SPILL = { widths: [2.56], alpha: 0.2 };

const FLAME = new Path2D('M0 -.62C.2 -.4 .15 -.24 0 -.24C-.15 -.24 -.2 -.4 0 -.62');
const CANDLES = {
  dark: { wax: '#55558a', flame: null, size: 0 },
  waking: { wax: '#8fa6d8', flame: WAKING, size: 0.62 },
  lit: { wax: '#fff6dc', flame: '#ffe36b', size: 1 },
};

export function paintBlocks(
  brush: Brush,
  easel: Easel,
  at: Point,
  mark: number,
  self: Rings,
): void {
  const { maze, isPlain } = easel;
  const blocks = blocksOf(self.world.board);
  const blockBy = ({ x, y }: Point) => blockAt(blocks, (at.y + y) * maze.width + at.x + x);
  brush.save();
  brush.beginPath();
  brush.rect(at.x, at.y, 1, 1);
  brush.clip();

  const own = blockBy({ x: 0, y: 0 });
  const lit = AROUND.flatMap((by, bit) => (mark & (1 << bit) && blockBy(by)) || []);
  const { widths, alpha } = isPlain ? PLAIN_SPILL : SPILL;
  brush.globalCompositeOperation = 'lighter';
  for (const block of own && !(mark & MARK.litItself) ? [] : new Set(lit))
    for (const width of widths) stroke(brush, edgeOf(maze, block), LIGHT.spill, width, alpha);
  brush.globalCompositeOperation = 'source-over';

  if (own) {
    const mood = mark & MARK.litItself ? 'lit' : mark & MARK.waking ? 'waking' : 'dark';
    if (mood === 'lit') paintHallowed(brush, easel, own);
    if (mood === 'waking') paintWaking(brush, easel, own);
    for (const foot of candlesOn(maze, own, sleepersIn(self.tuning, own)))
      if (Math.abs(foot.x - at.x - 0.5) < 1 && Math.abs(foot.y - at.y - 0.8) < 1.2)
        paintCandle(brush, foot, CANDLES[mood]);
  }
  brush.restore();
}

/** The wall's cold colour is taken out and a warm one put in, so that its prop is lit too. */
function paintHallowed(brush: Brush, { maze }: Easel, block: Block): void {
  const edge = edgeOf(maze, block);
  for (const [blend, colour] of [
    ['color', LIGHT.spill],
    ['screen', LIGHT.body],
  ] as const) {
    Object.assign(brush, { globalCompositeOperation: blend, fillStyle: colour }).fill(edge);
  }
  brush.globalCompositeOperation = 'source-over';
  stroke(brush, edge, LIGHT.edge, 0.16);
  stroke(brush, edge, LIGHT.core, 0.06);
}

function paintWaking(brush: Brush, { maze, isPlain }: Easel, block: Block): void {
  const edge = edgeOf(maze, block);
  stroke(brush, edge, WAKING, 0.12, isPlain ? 1 : 0.4);
}

function paintCandle(
  brush: Brush,
  { x, y }: Point,
  { wax, flame, size }: (typeof CANDLES)[keyof typeof CANDLES],
): void {
  brush.save();
  brush.translate(x, y);
  brush.beginPath();
  brush.roundRect(-0.075, -0.22, 0.15, 0.26, 0.04);
  Object.assign(brush, { strokeStyle: INK, lineWidth: 0.06, fillStyle: wax }).stroke();
  brush.fill();
  if (flame) {
    brush.transform(size, 0, 0, size, 0, -0.24 * (1 - size));
    brush.stroke(FLAME);
    Object.assign(brush, { fillStyle: flame }).fill(FLAME);
  }
  brush.restore();
}
