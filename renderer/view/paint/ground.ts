/** Everything in a maze that never moves, painted with the plain 2D canvas. */
import { TILE } from '../../maze/maze';
import {
  traceWalls,
  TRACING_MARGIN,
  WALL_INSET,
  widened,
  type Area,
} from '../../maze/wall-outline';
import { paintGate } from './gates';
import { paintSolidFloor } from './materials/floor';
import { FLAME } from './materials/light';
import { paintShadows, paintSolidWalls, topOf } from './materials/walls';
import { paintBeds, paintFixtures } from './places';
import { paintBricks, paintRelief } from './town/relief';
import { forEachTile, paintStamp, type Brush, type Easel } from './easel';
import { paintWalls, pathOf, stroke, strokeShimmer } from './walls';

/**
 * Points the brush at the maze so that its canvas's corner is the given device pixel, and returns
 * the tiles that have a say in what the canvas shows.
 */
export function aim(brush: Brush, { tileSize }: Easel, left: number, top: number): Area {
  brush.setTransform(tileSize, 0, 0, tileSize, -left, -top);
  return {
    x: Math.floor(left / tileSize) - TRACING_MARGIN,
    y: Math.floor(top / tileSize) - TRACING_MARGIN,
    width: Math.ceil(brush.canvas.width / tileSize) + 2 * TRACING_MARGIN + 1,
    height: Math.ceil(brush.canvas.height / tileSize) + 2 * TRACING_MARGIN + 1,
  };
}

export function paintGround(brush: Brush, easel: Easel, area: Area): void {
  if (easel.paintTerrain) easel.paintTerrain(brush, area);
  else paintFloor(brush, easel, area);
  paintBeds(brush, easel, area);
  forEachTile(easel.maze, area, (x, y, tile) => {
    if (easel.maze.tiles[tile] === TILE.door) paintGate(brush, easel, x, y);
  });
  (easel.paintWalls ?? paintAnyWalls)(brush, easel, area);
  if (easel.hasRelief) paintBricks(brush, easel, area);
  paintFixtures(brush, easel, area);
  for (const prop of easel.props) {
    const [x, y] = [prop.x - area.x, prop.y - area.y];
    if (x > 0 && y > 0 && x < area.width && y < area.height) paintStamp(brush, easel, prop, prop);
  }
}

/** The walls' edges lit up, to be laid over them as a wave passes or a maze is cleared. */
export function paintShimmer(brush: Brush, { isWall, palette, lighting }: Easel, area: Area): void {
  const path = pathOf(traceWalls(isWall, area));
  // On a solid wall it is only a glint, since a wave cuts it into strips whose ends would show.
  if (lighting) stroke(brush, topOf(path), FLAME.body, 0.07, 0.9);
  else strokeShimmer(brush, path, palette);
}

function paintAnyWalls(brush: Brush, easel: Easel, area: Area): void {
  if (!easel.lighting) return paintWalls(brush, easel, area);
  const outlines = traceWalls(easel.isWall, area);
  paintShadows(brush, outlines);
  paintSolidWalls(brush, easel.lighting.cold, outlines, widened(area, -TRACING_MARGIN));
}

function paintFloor(brush: Brush, easel: Easel, area: Area): void {
  const { maze, overhangs } = easel;
  const inset = overhangs ? -0.5 : WALL_INSET;
  brush.save();
  brush.beginPath();
  brush.roundRect(inset, inset, maze.width - 2 * inset, maze.height - 2 * inset, 0.48);
  if (easel.lighting) paintSolidFloor(brush, easel.lighting.cold, area);
  else paintFlagstones(brush, easel, area);
  brush.restore();
  if (easel.hasRelief) paintRelief(brush, easel, area);
}

/** In staggered rows, faint enough never to be taken for a wall. */
function paintFlagstones(brush: Brush, { maze, palette }: Easel, area: Area): void {
  brush.fillStyle = palette.floor;
  brush.fill();
  brush.clip();

  brush.beginPath();
  forEachTile(maze, area, (x, y) => {
    for (const half of [0, 0.5]) {
      brush.moveTo(x + 1, y + half + 0.25);
      brush.lineTo(x, y + half + 0.25);
      brush.moveTo(x + half + 0.25, y + half + 0.25);
      brush.lineTo(x + half + 0.25, y + half + 0.75);
    }
  });
  brush.strokeStyle = palette.joint;
  brush.lineWidth = 0.035;
  brush.stroke();
}
