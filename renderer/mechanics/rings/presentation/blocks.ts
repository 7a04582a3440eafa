/** Paints one tile's share of the blocks on it and beside it: dark, waking or hallowed. */
import { createCanvas } from '../../../art/raster';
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
import { NOBODYS, WAKING } from './colours';
import { paintLitBlock, paintSpill } from './lit-blocks';
import { AROUND, MARK } from './marks';
import { edgeOf, lampsOn } from './shapes';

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
  // Where blocks wear the players' colours, lamplight on the floor would pass for the first player's.
  if (lit.size > 0 && !self.tuning.onlyLights) {
    for (const block of lit) paintSpill(brush, easel, block, at);
    // Lit, a grave would look like something to pick up.
    if (!own) paintFixtures(brush, easel, { x: at.x - 1, y: at.y - 1, width: 3, height: 3 });
  }
  for (const block of lit) paintLitBlock(brush, easel, block, at);

  // Lamps stand up into the tile above.
  const lamped = own ?? blockBy({ x: 0, y: 1 });
  if (lamped) {
    const mood = lit.has(lamped) ? 'lit' : mark & MARK.waking ? 'waking' : 'dark';
    if (mood === 'waking') {
      const edge = edgeOf(maze, lamped);
      if (lighting) stroke(brush, topOf(edge), WAKING, 0.12, 0.3);
      else stroke(brush, edge, self.tuning.onlyLights ? NOBODYS : WAKING, 0.12);
    }
    for (const foot of lampsOn(maze, lamped, sleepersIn(self.tuning, lamped)))
      if (Math.abs(foot.x - at.x - 0.5) < 1 && Math.abs(foot.y - at.y - 0.9) < 1.2)
        paintLamp(brush, easel, lamped, foot, mood);
  }
  brush.restore();
}

/** In tiles: the square that holds a lamp and its halo, and where in it the foot is. */
const LAMP = { size: 1, foot: { x: 0.5, y: 0.8 } };

/** Dozens of lamps may wake in one frame, so each kind is drawn once and copied. */
const lampStamps = new WeakMap<Easel, Map<string, HTMLCanvasElement>>();

function paintLamp(
  brush: Brush,
  easel: Easel,
  { tiles }: Block,
  { x, y }: Point,
  mood: Mood,
): void {
  const { lighting, tileSize } = easel;
  const swatches = lighting?.[mood === 'lit' ? 'warm' : 'cold'];
  const name = swatches ? chosenFor({ seed: tiles[0]! }, swatches.material.lamps, 0) : 'candle';
  const stamps = lampStamps.get(easel) ?? new Map<string, HTMLCanvasElement>();
  lampStamps.set(easel, stamps);
  const key = `${name} ${mood}`;
  if (!stamps.has(key)) {
    const own = createCanvas(LAMP.size * tileSize);
    own.scale(tileSize, tileSize);
    own.translate(LAMP.foot.x, LAMP.foot.y);
    drawLamp(
      new Sketch(own, swatches?.light ?? String, { width: 1, height: 1 }),
      name,
      FLAMES[mood],
    );
    stamps.set(key, own.canvas);
  }
  const snap = (tiles: number): number => Math.round(tiles * tileSize) / tileSize;
  const [left, top] = [x - LAMP.foot.x, y - LAMP.foot.y - (swatches ? RISE : 0)];
  brush.drawImage(stamps.get(key)!, snap(left), snap(top), LAMP.size, LAMP.size);
}
