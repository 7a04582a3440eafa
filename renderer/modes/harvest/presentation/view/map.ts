import { PLAYER_COLOURS } from '../../../../art/cast';
import { GOOD_COLOURS, WATER } from '../countryside';
import { canvasWipes, createCanvas } from '../../../../art/raster';
import { middleOf, TILE, type Point } from '../../../../maze/maze';
import { awakeCrypts } from '../../rules/crypts';
import { isDiscovered, sceneryAt } from '../../rules/deposits';
import { isExtractor } from '../../rules/extractors';
import { SEAM_PARTS, type Scenery } from '../../rules/kinds';
import type { Harvest } from '../../rules/state';
import { STEPS_PER_TILE } from '../../../../rules/units';
import { forEachTile, type Brush } from '../../../../view/paint/easel';

const GROUNDS: Record<Scenery, string> = {
  hedges: '#2f7d55',
  clearing: '#7c9440',
  pond: '#3b7391',
  marsh: '#73713f',
  graveyard: '#66549e',
};

/** In parcels, about their middle. Each kind of mark has a shape of its own. */
const MARKS = {
  hero: new Path2D('M-2.6 0a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0'),
  building: new Path2D('M-1.3-1.3h2.6v2.6h-2.6z'),
  beacon: new Path2D('M0-4L3.6 3H-3.6z'),
  litBeacon: new Path2D('M0-5L1.4-1.4 5 0 1.4 1.4 0 5-1.4 1.4-5 0-1.4-1.4z'),
  crypt: new Path2D('M-.7-2.6h1.4v1.3H2v1.4H.7v2.7H-.7V.1H-2v-1.4h1.3z'),
  haunt: new Path2D('M-1.2-6.5h2.4L.8-1h-1.6zM-1 .2h2v2h-2z'),
};

/** Paints the whole countryside small: dim where unprobed, with its landmarks and haunts. */
export function createMapPainter(): (brush: Brush, game: Harvest) => void {
  let ground: { picture: HTMLCanvasElement; key: string } | undefined;
  return (brush, game) => {
    const { maze, beacons } = game.land;
    const key = `${game.tally.built.probe} ${game.lit.length} ${canvasWipes.peek()}`;
    if (ground?.key !== key) ground = { picture: paintGround(game), key };
    const scale = brush.canvas.width / maze.width;
    brush.setTransform(scale, 0, 0, scale, 0, 0);
    brush.imageSmoothingEnabled = false;
    brush.drawImage(ground.picture, 0, 0);

    const mark = (shape: Path2D, colour: string, { x, y }: Point, edge = '#0b0618'): void => {
      brush.setTransform(scale, 0, 0, scale, x * scale, y * scale);
      Object.assign(brush, {
        fillStyle: colour,
        strokeStyle: edge,
        lineWidth: 1.2,
        lineJoin: 'round',
      });
      brush.stroke(shape);
      brush.fill(shape);
    };
    for (const tile of awakeCrypts(game)) mark(MARKS.crypt, '#d9c8ff', middleOf(maze, tile));
    for (const { kind, tile } of game.buildings.filter(isExtractor)) {
      mark(MARKS.building, GOOD_COLOURS[SEAM_PARTS[kind].resource], middleOf(maze, tile));
    }
    for (const tile of beacons) {
      const isLit = game.lit.includes(tile);
      mark(
        isLit ? MARKS.litBeacon : MARKS.beacon,
        isLit ? '#fff3b0' : '#ffc24a',
        middleOf(maze, tile),
      );
    }
    for (const { tile, hauntedBy } of game.buildings) {
      if (hauntedBy !== null) mark(MARKS.haunt, '#ff3fb4', middleOf(maze, tile), '#ffffff');
    }
    for (const { x, y, seat } of game.heroes) {
      mark(
        MARKS.hero,
        PLAYER_COLOURS[seat]!,
        { x: x / STEPS_PER_TILE, y: y / STEPS_PER_TILE },
        '#ffffff',
      );
    }
  };
}

function paintGround(game: Harvest): HTMLCanvasElement {
  const { land } = game;
  const brush = createCanvas(land.maze.width, land.maze.height);
  const image = brush.createImageData(land.maze.width, land.maze.height);
  forEachTile(land.maze, { x: 0, y: 0, ...land.maze }, (_x, _y, tile) => {
    const kind = land.maze.tiles[tile];
    const colour = parseInt(
      (kind === TILE.gap ? WATER.shore : GROUNDS[sceneryAt(land, tile)]).slice(1),
      16,
    );
    const light = (kind === TILE.wall ? 0.65 : 1) * (isDiscovered(game, tile) ? 1.35 : 0.5);
    image.data.set(
      [(colour >> 16) * light, ((colour >> 8) & 255) * light, (colour & 255) * light, 255],
      tile * 4,
    );
  });
  brush.putImageData(image, 0, 0);
  return brush.canvas;
}
