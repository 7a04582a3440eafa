/** A dark shrine singles its block out, and says what line it takes. A lit one blazes. */
import { RESTING_FIGURES } from '../../../art/tiles';
import { blocksOf, type Block } from '../../../maze/blocks';
import type { Board } from '../../../maze/board';
import { kindAt, middleOf, TILE, type Point } from '../../../maze/maze';
import { waysRound } from '../../../maze/ways-round';
import { isInPlay, type Active, type World } from '../../../rules/world';
import { keptIn } from '../../../view/edges';
import { isInView, sway, type Frame } from '../../../view/frame';
import { pointOut } from '../../../view/pointers';
import { INK, type Texture } from '../../../view/textures';
import { longestLine } from '../../rings/paths';
import { LIGHT, WANTED } from '../../rings/presentation/colours';
import { hasShortfallOn } from '../../rings/presentation/gauge';
import { drawOutline } from '../../rings/presentation/outline';
import { areaOf, centreOfArea } from '../../rings/presentation/shapes';
import { RINGS } from '../../rings/rings';
import { wispTexture } from '../../wisps/presentation/figures';
import { darkShrines, shrinesOf } from '../shrines';

export const DARK_SHRINE = RESTING_FIGURES[TILE.shrine]!;
/** In tiles. It stands up from its wall. */
const SHRINE = { size: 1.7, onSmallBlock: 1.05, rise: 0.2, halo: 4.6 };
/** In tiles. A small block is widened to this near the edge of its tiles, to be seen under its shrine. */
const PLINTH = { inset: 0.09, colour: '#5c5478' };
const RAYS = 12;
const SPARKS = 3;

/** A board is replaced and never altered. */
const lengths = new WeakMap<Board, Map<Block, number | undefined>>();

/** The wisps that it takes to ring. */
function priceOf(world: World, block: Block): number {
  const { board } = world;
  if (!lengths.has(board)) {
    const ways = waysRound(board);
    lengths.set(board, new Map(blocksOf(board).all.map((it, place) => [it, ways[place]?.length])));
  }
  return (lengths.get(board)!.get(block) ?? block.rim.length) - RINGS.of(world).tuning.grace;
}

export function isOutOfReach(world: World, block: Block): boolean {
  return longestLine(RINGS.of(world)) < priceOf(world, block);
}

/** In the middle of a block that is solid, where it hides least of the lanes. */
function placeOf({ board }: World, block: Block): Point {
  const area = areaOf(board.maze, block.tiles);
  const isSolid =
    block.tiles.length === area.width * area.height &&
    block.tiles.every((it) => kindAt(board.maze, it).footing === 'wall');
  const { x, y } = isSolid
    ? centreOfArea(area)
    : middleOf(board.maze, shrinesOf(board).get(block)!);
  return { x, y: y - SHRINE.rise };
}

/** A shrine and its price would hide all of its wall, and seem to stand in a lane. */
function isSmall({ board }: World, block: Block): boolean {
  const { width, height } = areaOf(board.maze, block.tiles);
  return (width <= 2 || height === 1) && block.tiles.length === width * height;
}

function sizeOn(world: World, block: Block): number {
  return isSmall(world, block) ? SHRINE.onSmallBlock : SHRINE.size;
}

/** Under the lines, which pass close by. */
export function drawHaloes(frame: Frame, { world }: Active): void {
  const dark = darkShrines(world);
  for (const block of shrinesOf(world.board).keys()) {
    const at = placeOf(world, block);
    if (!dark.includes(block) && isInView(frame, at, SHRINE.halo / 2))
      frame.pen.draw(haloOf(frame), at);
  }
}

/** Over the dark, since they are what the night is for. */
export function drawShrines(frame: Frame, { world }: Active): void {
  const dark = darkShrines(world);
  for (const block of shrinesOf(world.board).keys())
    (dark.includes(block) ? drawDark : drawLit)(frame, block, placeOf(world, block));
  if (!isInPlay(world)) return;
  const places = dark.map((block) => placeOf(world, block));
  pointOut(frame, places, DARK_SHRINE, WANTED);
}

function drawDark(frame: Frame, block: Block, at: Point): void {
  const { game, pen, textures } = frame;
  const isShort = isOutOfReach(game, block);
  if (isSmall(game, block)) drawPlinth(frame, block, isShort);
  else drawOutline(frame, block, WANTED, isShort);
  if (!isInView(frame, at)) return;
  const size = sizeOn(game, block);
  const texture = textures.assembled(`dark shrine ${size}`, () => ({
    layers: DARK_SHRINE,
    size,
    glow: { colour: WANTED, size: 1.5 * size + 0.3, alpha: 0.6 },
  }));
  pen.draw(texture, { x: at.x, y: at.y + (isShort ? 0 : 0.06 * sway(frame, 1.2)) });
  if (isShort && !hasShortfallOn(RINGS.of(game), block)) drawPrice(frame, block, at);
}

function drawPlinth({ game, pen, textures }: Frame, block: Block, isDashed: boolean): void {
  const area = areaOf(game.board.maze, block.tiles);
  const [{ width, height }, { inset, colour }] = [area, PLINTH];
  const key = `plinth ${width} ${height} ${isDashed}`;
  const plinth = textures.painted(key, width + 1, height + 1, (brush) => {
    brush.scale(brush.canvas.width / (width + 1), brush.canvas.height / (height + 1));
    brush.roundRect(0.5 + inset, 0.5 + inset, width - 2 * inset, height - 2 * inset, 0.3);
    Object.assign(brush, { fillStyle: colour, lineCap: 'round' }).fill();
    Object.assign(brush, { strokeStyle: INK, lineWidth: 0.26 }).stroke();
    if (isDashed) brush.setLineDash([0.26, 0.26]);
    Object.assign(brush, { strokeStyle: WANTED, lineWidth: 0.14 }).stroke();
  });
  pen.draw(plinth, centreOfArea(area));
}

/** On a small block it does without its wisp, which would be in the lane. */
function drawPrice(frame: Frame, block: Block, shrine: Point): void {
  const { game, pen, textures, view } = frame;
  const text = `${longestLine(RINGS.of(game))}/${priceOf(game, block)}`;
  const forWisp = isSmall(game, block) ? 0 : 0.7;
  const size = { width: 0.15 + forWisp + 0.32 * text.length, height: 0.7 };
  const { x, y } = keptIn(view, { x: shrine.x, y: shrine.y + 0.72 }, size);
  if (!isInView(frame, shrine, 0)) return;
  const plate = textures.painted(`price ${size.width}`, size.width, size.height, (brush) => {
    const { width, height } = brush.canvas;
    brush.roundRect(0, 0, width, height, height / 2);
    Object.assign(brush, { fillStyle: INK }).fill();
  });
  pen.draw(plate, { x, y });
  if (forWisp > 0)
    pen.draw(wispTexture(frame, 'happy', 0), {
      x: x - size.width / 2 + 0.36,
      y: y - 0.03,
      scaleX: 0.55,
    });
  pen.draw(textures.label(text, WANTED, 0.56), { x: x + 0.37 * forWisp, y: y + 0.02 });
}

function drawLit(frame: Frame, block: Block, at: Point): void {
  const { game, pen, textures, comfort, motionTime } = frame;
  if (!isInView(frame, at)) return;
  pen.draw(textures.drawing({ art: 'objectives/shrine-lit' }, sizeOn(game, block)), at);
  for (let spark = 0; spark < SPARKS && !comfort.reducedMotion; spark++) {
    const age = (0.5 * motionTime + spark / SPARKS + at.x / 7) % 1;
    const pose = {
      x: at.x + 0.45 * Math.sin(5 * age + 2 * spark),
      y: at.y - 1.3 * age,
      alpha: 1 - age ** 2,
    };
    pen.draw(textures.spark(LIGHT.core, 0.3), pose);
  }
}

function haloOf({ textures }: Frame): Texture {
  return textures.painted('shrine halo', SHRINE.halo, SHRINE.halo, (brush) => {
    const radius = brush.canvas.width / 2;
    const light = brush.createRadialGradient(radius, radius, 0, radius, radius, radius);
    light.addColorStop(0.2, `${LIGHT.core}e0`);
    light.addColorStop(1, `${LIGHT.edge}00`);
    for (let ray = 0; ray < RAYS; ray++) {
      brush.moveTo(radius, radius);
      brush.arc(
        radius,
        radius,
        radius,
        (2 * Math.PI * (ray - 0.2)) / RAYS,
        (2 * Math.PI * (ray + 0.2)) / RAYS,
      );
    }
    Object.assign(brush, { fillStyle: light }).fill();
  });
}
