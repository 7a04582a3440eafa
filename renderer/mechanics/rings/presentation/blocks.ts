/** Paints one tile's share of the blocks on it and beside it: dark, waking or hallowed. */
import { blockAt, blocksOf, type Block } from '../../../maze/blocks';
import type { Point } from '../../../maze/maze';
import type { Brush, Easel } from '../../../view/paint/easel';
import { chosenFor } from '../../../view/paint/materials/alight';
import { drawLamp } from '../../../view/paint/materials/lamps';
import { FLAME } from '../../../view/paint/materials/light';
import { RISE } from '../../../view/paint/materials/material';
import { Sketch } from '../../../view/paint/materials/sketch';
import { topOf } from '../../../view/paint/materials/walls';
import { paintFixtures } from '../../../view/paint/places';
import { stroke } from '../../../view/paint/walls';
import { sleepersIn } from '../hallowing';
import type { Rings } from '../state';
import { LIGHT, WAKING } from './colours';
import { paintLitBlock } from './lit-blocks';
import { AROUND, MARK } from './marks';
import { edgeOf, lampsOn } from './shapes';

/** Faint strokes, one over another. The widest ends at the far side of the rim. */
const SPILL = { widths: [2.56, 2.35, 2.1, 1.85, 1.6, 1.35, 1.1, 0.85], alpha: 0.03 };
const PLAIN_SPILL = { widths: [2.56], alpha: 0.2 };

const FLAMES = {
  dark: undefined,
  waking: { colour: WAKING, halo: '#3080c0' },
  lit: { colour: FLAME.core, halo: FLAME.halo },
};

type Mood = keyof typeof FLAMES;

export function paintBlocks(
  brush: Brush,
  easel: Easel,
  at: Point,
  mark: number,
  self: Rings,
): void {
  const { maze, lighting } = easel;
  const blocks = blocksOf(self.world.board);
  const blockBy = ({ x, y }: Point) => blockAt(blocks, (at.y + y) * maze.width + at.x + x);
  brush.save();
  brush.beginPath();
  brush.rect(at.x, at.y, 1, 1);
  brush.clip();

  const own = blockBy({ x: 0, y: 0 });
  const isWaiting = own && !(mark & MARK.litItself);
  const lit = new Set(
    isWaiting ? [] : AROUND.flatMap((by, bit) => (mark & (1 << bit) && blockBy(by)) || []),
  );
  for (const block of lit) paintSpill(brush, easel, block);
  // Lit, a grave would look like something to pick up.
  if (lit.size > 0 && !own)
    paintFixtures(brush, easel, { x: at.x - 1, y: at.y - 1, width: 3, height: 3 });
  for (const block of lit) paintLitBlock(brush, easel, block, at);

  // Lamps stand up into the tile above.
  const lamped = own ?? blockBy({ x: 0, y: 1 });
  if (lamped) {
    const mood = lit.has(lamped) ? 'lit' : mark & MARK.waking ? 'waking' : 'dark';
    const edge = edgeOf(maze, lamped);
    if (mood === 'waking')
      stroke(brush, lighting ? topOf(edge) : edge, WAKING, 0.12, lighting ? 0.3 : 1);
    for (const foot of lampsOn(maze, lamped, sleepersIn(self.tuning, lamped)))
      if (Math.abs(foot.x - at.x - 0.5) < 1 && Math.abs(foot.y - at.y - 0.9) < 1.2)
        paintLamp(brush, easel, lamped, foot, mood);
  }
  brush.restore();
}

function paintSpill(brush: Brush, { maze, isPlain }: Easel, block: Block): void {
  const [{ widths, alpha }, edge] = [isPlain ? PLAIN_SPILL : SPILL, edgeOf(maze, block)];
  // This brings out the floor's own pattern, which adding light alone would drown.
  brush.globalCompositeOperation = 'color-dodge';
  for (const width of isPlain ? [] : widths.slice(0, 3)) stroke(brush, edge, LIGHT.floor, width);
  brush.globalCompositeOperation = 'lighter';
  for (const width of widths) stroke(brush, edge, LIGHT.spill, width, alpha);
  brush.globalCompositeOperation = 'source-over';
}

function paintLamp(
  brush: Brush,
  { lighting }: Easel,
  { tiles }: Block,
  { x, y }: Point,
  mood: Mood,
): void {
  const swatches = lighting?.[mood === 'lit' ? 'warm' : 'cold'];
  const name = swatches ? chosenFor({ seed: tiles[0]! }, swatches.material.lamps, 0) : 'candle';
  brush.save();
  brush.translate(x, swatches ? y - RISE : y);
  drawLamp(
    new Sketch(brush, swatches?.light ?? String, { width: 1, height: 1 }),
    name,
    FLAMES[mood],
  );
  brush.restore();
}
