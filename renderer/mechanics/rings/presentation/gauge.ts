/** While a hero goes round, the blocks show how much is left and whether the line will reach. */
import { PLAYER_COLOURS } from '../../../art/cast';
import type { Block } from '../../../maze/blocks';
import type { Point } from '../../../maze/maze';
import { WHITE } from '../../../view/effects';
import type { Frame } from '../../../view/frame';
import { canvasOf, INK, noteRepainted, type Texture } from '../../../view/textures';
import { wispTexture } from '../../wisps/presentation/figures';
import type { Lap } from '../laps';
import type { Rings } from '../state';
import { lapUnderWay } from '../under-way';
import { TOO_SHORT } from './colours';
import { areaOf, centreOfArea, inside } from './shapes';

/** In tiles. It runs just outside the walls, or round a thin one its two sides would merge. */
const INSET = 0.64;
const LARGEST_AREA = 1000;

/** What each texture shows. */
const painted = new WeakMap<Texture, Lap>();

export function drawGauges(frame: Frame, self: Rings): void {
  const { heroes, board } = self.world;
  for (const { seat } of heroes) {
    const lap = lapUnderWay(self, seat);
    if (!lap) continue;
    const area = areaOf(board.maze, lap.loop);
    if (area.width * area.height > LARGEST_AREA) continue;
    const key = `gauge ${seat} ${area.width} ${area.height}`;
    const texture = frame.textures.painted(key, area.width, area.height, () => {});
    if (painted.get(texture) !== lap) {
      const brush = canvasOf(texture).getContext('2d')!;
      brush.reset();
      brush.scale(brush.canvas.width / area.width, brush.canvas.height / area.height);
      brush.translate(-area.x, -area.y);
      const colour = lap.short > 0 ? TOO_SHORT : heroes.length > 1 ? PLAYER_COLOURS[seat]! : WHITE;
      paintGauge(brush, inside(board.maze, lap.loop, INSET), lap, colour);
      noteRepainted(texture);
      painted.set(texture, lap);
    }
    frame.pen.draw(texture, centreOfArea(area));
  }
}

/** Solid where the hero has been, and dotted where it has still to go. */
function paintGauge(
  brush: CanvasRenderingContext2D,
  points: Point[],
  { done, short }: Lap,
  colour: string,
): void {
  const trace = (part: Point[]): Path2D => {
    const path = new Path2D();
    part.forEach(({ x, y }, i) => {
      const next = part[i + 1];
      if (i === 0 || !next) path.lineTo(x, y);
      else path.arcTo(x, y, next.x, next.y, 0.2);
    });
    return path;
  };
  const [behind, ahead] = [
    trace(points.slice(0, done + 1)),
    trace([...points.slice(done), points[0]!]),
  ];
  const draw = (path: Path2D, strokeStyle: string, lineWidth: number): void =>
    Object.assign(brush, { strokeStyle, lineWidth, lineCap: 'round', lineJoin: 'round' }).stroke(
      path,
    );
  for (const path of [behind, ahead]) draw(path, INK, 0.36);
  if (short === 0) draw(behind, `${colour}55`, 0.44);
  draw(behind, colour, 0.2);
  brush.setLineDash([0, 0.3]);
  draw(ahead, colour, 0.17);
}

/** Whatever else would put a count on that block gives way, since a lap's is the more exact. */
export function hasShortfallOn(self: Rings, block: Block): boolean {
  return self.world.heroes.some(({ seat }) => {
    const lap = lapUnderWay(self, seat);
    return lap !== undefined && lap.short > 0 && lap.blocks[0] === block;
  });
}

/** On the block: the wisps that the hero has, out of those that it would take. */
export function drawShortfalls(frame: Frame, self: Rings): void {
  const { pen, textures } = frame;
  for (const { seat } of self.world.heroes) {
    const lap = lapUnderWay(self, seat);
    if (!lap?.short) continue;
    const { x, y } = centreOfArea(areaOf(self.world.board.maze, lap.blocks[0]!.tiles));
    const { led } = self.state.paths[seat]!;
    pen.draw(wispTexture(frame, 'scared', 0), { x, y: y - 0.45, scaleX: 0.6 });
    pen.draw(textures.label(`${led}/${led + lap.short}`, TOO_SHORT, 0.62), { x, y: y + 0.15 });
  }
}
