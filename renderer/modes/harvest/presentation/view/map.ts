import { PLAYER_COLOURS } from '../../../../art/cast';
import { COLOURS, GOOD_COLOURS, WATER } from '../countryside';
import { canvasWipes, createCanvas } from '../../../../art/raster';
import { middleOf, TILE, type Point } from '../../../../maze/maze';
import { awakeCrypts } from '../../rules/crypts';
import { isDiscovered, sceneryAt } from '../../rules/deposits';
import { isExtractor } from '../../rules/extractors';
import { SEAM_PARTS, type Scenery } from '../../rules/kinds';
import type { Harvest } from '../../rules/state';
import { hauntedExtractors } from '../../rules/haunting';
import { raidersOf } from '../../rules/raids';
import { inTiles } from '../../../../view/frame';
import { forEachTile, type Brush } from '../../../../view/paint/easel';

const GROUNDS: Record<Scenery, string> = {
  hedges: '#2f7d55',
  clearing: '#7c9440',
  pond: '#3b7391',
  marsh: '#73713f',
  graveyard: '#66549e',
};

/** In parcels, about their middle. Each kind of mark has a shape of its own. */
export const SYMBOLS = {
  hero: { shape: 'M-2.6 0a2.6 2.6 0 1 0 5.2 0a2.6 2.6 0 1 0-5.2 0', colour: PLAYER_COLOURS[0]! },
  building: { shape: 'M-1.3-1.3h2.6v2.6h-2.6z', colour: GOOD_COLOURS.water },
  beacon: { shape: 'M0-4L3.6 3H-3.6z', colour: COLOURS.fire },
  hearth: { shape: 'M0-5L1.4-1.4 5 0 1.4 1.4 0 5-1.4 1.4-5 0-1.4-1.4z', colour: '#fff3b0' },
  crypt: { shape: 'M-.7-2.6h1.4v1.3H2v1.4H.7v2.7H-.7V.1H-2v-1.4h1.3z', colour: '#d9c8ff' },
  haunt: { shape: 'M-1.2-6h2.4L.8-1h-1.6zM-1 .2h2v2h-2z', colour: '#ff3fb4' },
  raid: { shape: 'M-2.6-2.8L0-.9L2.6-2.8L2 1L0 2.8L-2 1z', colour: COLOURS.raid },
};
const PATHS = new Map(Object.values(SYMBOLS).map((symbol) => [symbol, new Path2D(symbol.shape)]));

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

    const mark = (name: keyof typeof SYMBOLS, { x, y }: Point, colour?: string): void => {
      const symbol = SYMBOLS[name];
      brush.setTransform(scale, 0, 0, scale, x * scale, y * scale);
      Object.assign(brush, {
        fillStyle: colour ?? symbol.colour,
        strokeStyle: name === 'hero' || name === 'haunt' ? '#ffffff' : '#0b0618',
        lineWidth: 1.2,
        lineJoin: 'round',
      });
      brush.stroke(PATHS.get(symbol)!);
      brush.fill(PATHS.get(symbol)!);
    };
    for (const tile of awakeCrypts(game)) mark('crypt', middleOf(maze, tile));
    for (const tile of beacons)
      mark(game.lit.includes(tile) ? 'hearth' : 'beacon', middleOf(maze, tile));
    if (game.tuning.market) mark('hearth', middleOf(maze, game.board.heroStarts[0]!));
    for (const { kind, tile } of game.buildings.filter(isExtractor))
      mark('building', middleOf(maze, tile), GOOD_COLOURS[SEAM_PARTS[kind].resource]);
    for (const { tile } of game.raid?.rifts ?? []) mark('raid', middleOf(maze, tile));
    for (const ghost of raidersOf(game)) mark('raid', inTiles(ghost));
    for (const { tile } of hauntedExtractors(game)) mark('haunt', middleOf(maze, tile));
    for (const hero of game.heroes) mark('hero', inTiles(hero), PLAYER_COLOURS[hero.seat]);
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
    const light = (kind === TILE.wall ? 0.65 : 1) * (isDiscovered(game, tile) ? 1.35 : 0.62);
    image.data.set(
      [(colour >> 16) * light, ((colour >> 8) & 255) * light, (colour & 255) * light, 255],
      tile * 4,
    );
  });
  brush.putImageData(image, 0, 0);
  return brush.canvas;
}
