/** The parts of the countryside that never change, baked into the ground. */
import { HEDGE, SCENERY_LOOKS, WATER } from '../countryside';
import { paletteOf } from '../../../../art/themes';
import { TILE } from '../../../../maze/maze';
import { scramble } from '../../../../maze/random';
import { traceWalls, type Area } from '../../../../maze/wall-outline';
import { sceneryAt } from '../../rules/deposits';
import type { Land } from '../../rules/state';
import { forEachTile, paintStamp, type Brush, type Easel } from '../../../../view/paint/easel';
import { pathOf } from '../../../../view/paint/walls';

/** In tiles. */
const SHORE_INSET = 0.2;
/** Faint bands along the shore, which add up to shallows. */
const SHALLOWS = [2.2, 1.5, 0.9, 0.4];
/** One parcel in this many has a lily, a ripple, or something lying on it. */
const ONE_IN = { lily: 10, ripple: 5, litter: 3 };

export function furnishLand(easel: Easel, land: Land): Easel {
  const { width } = land.maze;
  const props = easel.props.map((prop) => {
    const tile = Math.floor(prop.y) * width + Math.floor(prop.x);
    const choices = SCENERY_LOOKS[sceneryAt(land, tile)].props;
    return { ...prop, art: choices[scramble(tile) % choices.length]! };
  });
  const palette = easel.isPlain ? easel.palette : { ...paletteOf('marsh', false), wall: HEDGE };
  return {
    ...easel,
    palette,
    props,
    paintTerrain: (brush, area) => paintTerrain(brush, easel, land, area),
  };
}

function paintTerrain(brush: Brush, easel: Easel, land: Land, area: Area): void {
  const { maze, isPlain } = easel;
  // Along a border the parcels are discs, so that one scenery gives way to the next along a scalloped edge.
  forEachTile(maze, area, (x, y, tile) => {
    brush.fillStyle = isPlain ? '#000000' : SCENERY_LOOKS[sceneryAt(land, tile)].ground;
    const isInland =
      land.scenery[tile - 1] === land.scenery[tile] &&
      land.scenery[tile - maze.width] === land.scenery[tile];
    if (isInland) return brush.fillRect(x, y, 1, 1);
    brush.beginPath();
    brush.arc(x + 0.5, y + 0.5, 0.75, 0, 2 * Math.PI);
    brush.fill();
  });

  const isWater = (x: number, y: number): boolean =>
    x >= 0 && x < maze.width && maze.tiles[y * maze.width + x] === TILE.gap;
  const ponds = pathOf(traceWalls(isWater, area, SHORE_INSET));
  brush.save();
  brush.fillStyle = WATER.deep;
  brush.fill(ponds);
  brush.clip(ponds);
  for (const lineWidth of SHALLOWS)
    Object.assign(brush, { strokeStyle: `${WATER.shore}1c`, lineWidth }).stroke(ponds);
  brush.beginPath();
  forEachTile(maze, area, (x, y, tile) => {
    if (!isWater(x, y) || scramble(tile) % ONE_IN.ripple !== 1) return;
    brush.moveTo(x + 0.1, y + 0.5);
    for (const crest of [0.3, 0.7])
      brush.quadraticCurveTo(x + crest, y + 0.68, x + crest + 0.2, y + 0.5);
  });
  Object.assign(brush, {
    strokeStyle: `${WATER.shore}70`,
    lineWidth: 0.05,
    lineCap: 'round',
  }).stroke();
  brush.restore();
  Object.assign(brush, { strokeStyle: WATER.shore, lineWidth: 0.07 }).stroke(ponds);
  if (isPlain) return;

  forEachTile(maze, area, (x, y, tile) => {
    const chance = scramble(tile);
    if (
      isWater(x - 1, y - 1) &&
      isWater(x + 1, y + 1) &&
      isWater(x, y) &&
      chance % ONE_IN.lily === 0
    ) {
      paintStamp(brush, easel, { art: 'land/lily' }, { x: x + 0.5, y: y + 0.5, size: 0.95 });
    } else if (maze.tiles[tile] === TILE.floor && chance % ONE_IN.litter === 0) {
      const { litter } = SCENERY_LOOKS[sceneryAt(land, tile)];
      paintStamp(
        brush,
        easel,
        { art: litter[(chance >>> 8) % litter.length]! },
        { x: x + 0.5, y: y + 0.5, size: 0.8 },
      );
    }
  });
}
