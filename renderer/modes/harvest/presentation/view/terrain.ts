/** The parts of the countryside that never change, baked into the ground. */
import { COLOURS, GROWTH, HEDGE, SCENERY_LOOKS } from '../countryside';
import { TILE, type Tile } from '../../../../maze/maze';
import { scramble } from '../../../../maze/random';
import { traceWalls, type Area } from '../../../../maze/wall-outline';
import { sceneryAt } from '../../rules/deposits';
import type { Land } from '../../rules/state';
import { forEachTile, paintStamp, type Brush, type Easel } from '../../../../view/paint/easel';
import { pathOf } from '../../../../view/paint/walls';
import { chanceAt, paintBlobs, withinReach, type Blob } from './blobs';
import { paintWater } from './water';

/** In tiles. */
const TRACK = { verge: 0.92, worn: 0.68 };
/** A clump this big catches the moon. */
const CROWN_RADIUS = 0.3;
const SHADOW = { x: 0.12, y: 0.22 };
/** One parcel in this many has something lying on it. */
const LITTER_ONE_IN = 3;

export function furnishLand(easel: Easel, land: Land): Easel {
  const { width } = land.maze;
  const props = easel.props.flatMap((prop) => {
    const tile = Math.floor(prop.y) * width + Math.floor(prop.x);
    const { props: choices, propsOneIn } = SCENERY_LOOKS[sceneryAt(land, tile)];
    const isBare = prop.size < 2 && (scramble(tile) >>> 8) % propsOneIn !== 0;
    return isBare ? [] : { ...prop, art: choices[scramble(tile) % choices.length]! };
  });
  const paintTerrain = (brush: Brush, area: Area): void => {
    paintFields(brush, easel, land, withinReach(area));
    if (!easel.isPlain) paintTracks(brush, land, withinReach(area));
    paintWater(brush, easel, land, area);
  };
  // Its gaps are water, and not the drop from a roof.
  const level = { ...easel, hasRelief: false, paintTerrain };
  if (easel.isPlain) return level;
  return {
    ...level,
    // For the light that runs along the hedges when a beacon is lit.
    palette: { ...easel.palette, line: COLOURS.fire, core: COLOURS.fire },
    props,
    paintWalls: (brush, _, area) => paintHedges(brush, easel, land, area),
  };
}

function paintFields(brush: Brush, easel: Easel, land: Land, area: Area): void {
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
  if (isPlain) return;

  brush.beginPath();
  forEachTile(maze, area, (x, y, tile) => {
    for (const salt of [0, 2]) {
      const [left, top] = [x + chanceAt(tile, salt), y + chanceAt(tile, salt + 1)];
      brush.moveTo(left - 0.07, top - 0.12);
      brush.lineTo(left, top);
      brush.lineTo(left + 0.06, top - 0.16);
    }
  });
  Object.assign(brush, { strokeStyle: '#c8f0a022', lineWidth: 0.035, lineCap: 'round' }).stroke();
  forEachTile(maze, area, (x, y, tile) => {
    const chance = scramble(tile);
    if (maze.tiles[tile] !== TILE.floor || chance % LITTER_ONE_IN !== 0) return;
    const { litter } = SCENERY_LOOKS[sceneryAt(land, tile)];
    const art = litter[(chance >>> 8) % litter.length]!;
    paintStamp(brush, easel, { art }, { x: x + 0.5, y: y + 0.5, size: 0.7 });
  });
}

/** Cart tracks run wherever sweets were laid, so the ways still show once those are eaten. */
function paintTracks(brush: Brush, { maze }: Land, area: Area): void {
  const isTrack = (tile: Tile): boolean =>
    maze.tiles[tile] === TILE.sweet || maze.tiles[tile] === TILE.pumpkin;
  const tracks = new Path2D();
  const pebbles: Blob[] = [];
  forEachTile(maze, area, (x, y, tile) => {
    if (!isTrack(tile)) return;
    for (const [across, down] of [
      [1, 0],
      [0, 1],
    ] as const) {
      if (!isTrack(tile + across + down * maze.width)) continue;
      tracks.moveTo(x + 0.5, y + 0.5);
      tracks.lineTo(x + 0.5 + across, y + 0.5 + down);
    }
    const [left, top] = [0.2 + 0.6 * chanceAt(tile, 4), 0.2 + 0.6 * chanceAt(tile, 5)];
    pebbles.push({ x: x + left, y: y + top, radius: 0.03 + 0.05 * chanceAt(tile, 6) });
  });
  brush.lineCap = 'round';
  Object.assign(brush, { strokeStyle: '#4a3d3366', lineWidth: TRACK.verge }).stroke(tracks);
  Object.assign(brush, { strokeStyle: '#4e4035', lineWidth: TRACK.worn }).stroke(tracks);
  paintBlobs(brush, pebbles, '#00000026');
}

/** The same outline as any maze's walls, with a shadow under it and arcs of leaves on top. */
function paintHedges(brush: Brush, { isWall, maze }: Easel, land: Land, area: Area): void {
  const path = pathOf(traceWalls(isWall, area));
  brush.save();
  brush.translate(SHADOW.x, SHADOW.y);
  Object.assign(brush, { fillStyle: '#05031066', strokeStyle: '#05031033', lineWidth: 0.3 });
  brush.stroke(path);
  brush.fill(path);
  brush.restore();

  // A clump at the middle of each parcel, and at each edge and corner that it shares with more hedge.
  const clumps = new Map<keyof typeof GROWTH, Blob[]>();
  forEachTile(maze, withinReach(area), (x, y, tile) => {
    if (!isWall(x, y)) return;
    const { growth } = SCENERY_LOOKS[sceneryAt(land, tile)];
    if (!clumps.has(growth)) clumps.set(growth, []);
    [0, 1, 2, 3].forEach((i) => {
      const [across, down] = [i & 1, i >> 1];
      if (!isWall(x + across, y) || !isWall(x, y + down) || !isWall(x + across, y + down)) return;
      clumps.get(growth)!.push({
        x: x + 0.37 + across / 2 + 0.26 * chanceAt(tile, i),
        y: y + 0.37 + down / 2 + 0.26 * chanceAt(tile, i + 4),
        radius: 0.22 + 0.22 * chanceAt(tile, i + 8),
      });
    });
  });
  paintBlobs(brush, [...clumps.values()].flat(), HEDGE.edge, 1.14);
  brush.fillStyle = HEDGE.heart;
  brush.fill(path);
  for (const [growth, { dark, leaf, moonlit }] of Object.entries(GROWTH)) {
    const blobs = clumps.get(growth as keyof typeof GROWTH) ?? [];
    paintBlobs(brush, blobs, dark);
    const crowns = blobs.filter(({ radius }) => radius > CROWN_RADIUS);
    paintBlobs(brush, crowns, leaf, 0.86, -0.06);
    brush.beginPath();
    for (const { x, y, radius } of crowns) {
      brush.moveTo(x - radius / 2, y - 0.08);
      brush.quadraticCurveTo(x - radius / 2, y - radius * 0.7, x - 0.02, y - radius / 2);
      brush.quadraticCurveTo(x + radius / 4, y - radius * 0.8, x + radius / 2, y - radius / 3);
    }
    Object.assign(brush, { strokeStyle: moonlit, lineWidth: 0.05, lineCap: 'round' }).stroke();
  }
}
