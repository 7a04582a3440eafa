/**
 * The gloom is flat dark with billows along its edge: every billow's bright rim first, then every body, so that
 * they run together. All are copied pixel for pixel, and only those at the front move.
 */
import { middleOf, type Point, type Tile } from '../../../maze/maze';
import { cycle, type Frame } from '../../../view/frame';
import type { Texture } from '../../../view/textures';
import { forEachTileInView } from '../../../view/tiles-in-view';
import { depthsOf } from '../front';
import { setbackOf, shadeOf } from './shade';

const BODY = '#0d0218';
/** From sated to ravenous. Its lobes sharpen into claws, so that colour is not all that tells. */
export const TEMPERS = [
  { colour: '#a05cff', claw: 0, picturesASecond: 4, eye: 0.1 },
  { colour: '#e650f0', claw: 0.2, picturesASecond: 7, eye: 0.15 },
  { colour: '#ff3d7a', claw: 0.42, picturesASecond: 11, eye: 0.2 },
] as const;
export type Temper = (typeof TEMPERS)[number];

/** In tiles. A body has to cover its own tile's corners. */
const BILLOW = { radius: 0.74, rim: 0.12, size: 2.6, lobes: 7 };
const PICTURES = 4;
/** In tiles behind the front. */
const STIRS_WITHIN = 4;
/** The flat dark is laid in strips of these widths, each on a multiple of its own, so most stay as they are. */
const STRIPS = [8, 4, 2, 1];
/** One tile in so many of the deep has eyes. */
const EYES_EVERY = 23;

interface Billow extends Point {
  /** `null` for one that has settled. */
  picture: number | null;
}

export function drawBillows(frame: Frame, front: number, temper: Temper): void {
  const { game, pen, comfort } = frame;
  const { board } = game;
  const { maze } = board;
  const [{ depths, sources }, ofLanes] = [shadeOf(board), depthsOf(board)];
  const isSwallowed = (tile: Tile): boolean => (depths[tile] ?? -Infinity) <= front;
  const placeOf = (tile: Tile): Point => {
    const [{ x, y }, setback] = [middleOf(maze, tile), setbackOf(board, tile, front)];
    return { x: x + setback.x, y: y + setback.y };
  };
  const [billows, flats, faces]: [Billow[], Tile[], Point[]] = [[], [], []];

  forEachTileInView(frame, (tile) => {
    const [depth, source] = [depths[tile]!, sources[tile]!];
    if (!isSwallowed(source)) return;
    const picture = comfort.reducedMotion
      ? tile % PICTURES
      : cycle(frame, PICTURES, temper.picturesASecond, tile);
    if (depth > front) {
      const [from, to, poured] = [
        middleOf(maze, source),
        placeOf(tile),
        (front - depths[source]!) / (depth - depths[source]!),
      ];
      const at = { x: from.x + (to.x - from.x) * poured, y: from.y + (to.y - from.y) * poured };
      billows.push({ ...at, picture });
      if (ofLanes[tile]! >= 0) faces.push(at);
      return;
    }
    const column = tile % maze.width;
    const beside = [
      tile - maze.width,
      tile + maze.width,
      column > 0 ? tile - 1 : tile,
      column < maze.width - 1 ? tile + 1 : tile,
    ];
    if (beside.every(isSwallowed)) flats.push(tile);
    else billows.push({ ...placeOf(tile), picture: front - depth < STIRS_WITHIN ? picture : null });
  });

  for (const it of billows) pen.draw(billowOf(frame, temper, it.picture, true), it);
  drawFlats(frame, flats);
  for (const it of billows) pen.draw(billowOf(frame, temper, it.picture, false), it);
  for (const tile of flats)
    if (Math.imul(tile, tile + 7) % EYES_EVERY === 0)
      pen.draw(eyesOf(frame, temper), { ...middleOf(maze, tile), alpha: 0.4 });
  for (const at of faces) pen.draw(eyesOf(frame, temper), at);
}

/** `tiles` are in reading order. */
function drawFlats({ game, pen, textures }: Frame, tiles: readonly Tile[]): void {
  const { maze } = game.board;
  for (let i = 0; i < tiles.length;) {
    const first = tiles[i]!;
    const [x, y] = [first % maze.width, Math.floor(first / maze.width)];
    const width = STRIPS.find(
      (it) => x % it === 0 && x + it <= maze.width && tiles[i + it - 1] === first + it - 1,
    )!;
    const strip = textures.painted(`gloom ${width}`, width, 1, (brush) =>
      Object.assign(brush, { fillStyle: BODY }).fillRect(
        0,
        0,
        brush.canvas.width,
        brush.canvas.height,
      ),
    );
    pen.draw(strip, { x: x + width / 2, y: y + 0.5 });
    i += width;
  }
}

function billowOf(
  { textures }: Frame,
  { colour, claw }: Temper,
  picture: number | null,
  isRim: boolean,
): Texture {
  const { radius, rim, lobes } = BILLOW;
  const size = picture === null ? 2 : BILLOW.size;
  return textures.painted(`billow ${colour} ${picture} ${isRim}`, size, size, (brush) => {
    brush.scale(brush.canvas.width / size, brush.canvas.width / size);
    brush.translate(size / 2, size / 2);
    const step = (2 * Math.PI) / lobes;
    const turn = (step * (picture ?? 0)) / PICTURES;
    const at = (angle: number, out: number): [number, number] => [
      out * Math.cos(turn + angle),
      out * Math.sin(turn + angle),
    ];
    const tip = picture === null ? 0 : claw;
    brush.moveTo(...at(0, radius));
    for (let lobe = 0; lobe < lobes; lobe++) {
      const [from, to] = [lobe * step, (lobe + 1) * step];
      if (tip > 0)
        brush.quadraticCurveTo(
          ...at(from + 0.2 * step, radius + 0.8 * tip),
          ...at(to - 0.2 * step, radius + tip),
        );
      brush.quadraticCurveTo(
        ...at(to - 0.45 * step, radius + (tip > 0 ? 0.1 : 0.26)),
        ...at(to, radius),
      );
    }
    if (isRim)
      Object.assign(brush, { strokeStyle: colour, lineWidth: 2 * rim, lineJoin: 'round' }).stroke();
    else Object.assign(brush, { fillStyle: BODY }).fill();
  });
}

function eyesOf({ textures }: Frame, { colour, eye }: Temper): Texture {
  return textures.painted(`gloom eyes ${colour}`, 1, 0.6, (brush) => {
    brush.scale(brush.canvas.width, brush.canvas.width);
    brush.translate(0.5, 0.3);
    brush.fillStyle = colour;
    for (const side of [-1, 1])
      brush.fill(
        new Path2D(
          `M${0.07 * side} .06L${0.44 * side} ${-eye}Q${0.42 * side} ${0.1 + eye} ${0.07 * side} .06`,
        ),
      );
  });
}
