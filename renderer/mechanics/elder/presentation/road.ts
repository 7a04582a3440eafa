/** On the floor: the road that the elder has still to go, and the circle within which it follows. */
import { WISP_COLOURS } from '../../../art/cast';
import { gridDistance, middleOf, type Point } from '../../../maze/maze';
import { STEPS_PER_TILE } from '../../../rules/units';
import { isInView, type Frame } from '../../../view/frame';
import { INK, type Texture } from '../../../view/textures';
import { isLed, type Elder } from '../elder';
import { PER_MOVE, roadOf } from '../road';

export const LOST = '#ffb0c0';
/** In moves: so much of the road is bright. */
const NEAR = 10;
const DASHES = 44;

/** A carpet with a chevron between each two tiles, where it hides no sweet. */
export function drawRoad(frame: Frame, { world: { board }, state }: Elder): void {
  const road = roadOf(board);
  const first = Math.round(state.along / PER_MOVE);
  for (let move = first; move < road.length - 1; move++) {
    const [from, to] = [middleOf(board.maze, road[move]!), middleOf(board.maze, road[move + 1]!)];
    if (gridDistance(from, to) > 1 || !isInView(frame, to)) continue;
    const pose = {
      x: (from.x + to.x) / 2,
      y: (from.y + to.y) / 2,
      alpha: move < first + NEAR ? 1 : 0.55,
    };
    frame.pen.draw(stretchOf(frame, Math.atan2(to.y - from.y, to.x - from.x)), pose);
  }
}

function stretchOf({ textures }: Frame, angle: number): Texture {
  return textures.painted(`road ${angle}`, 1, 1, (brush) => {
    brush.scale(brush.canvas.width, brush.canvas.width);
    brush.translate(0.5, 0.5);
    brush.rotate(angle);
    Object.assign(brush, { fillStyle: `${WISP_COLOURS.elder}30` }).fillRect(-0.5, -0.3, 1, 0.6);
    const style = {
      strokeStyle: WISP_COLOURS.elder,
      lineWidth: 0.1,
      lineCap: 'round',
      lineJoin: 'round',
    };
    Object.assign(brush, style).stroke(new Path2D('M-.1 -.2L.1 0L-.1 .2'));
  });
}

/** Dash by dash: as one picture it would be most of a frame's work. It is bolder while nobody is inside. */
export function drawCircle(frame: Frame, self: Elder, centre: Point): void {
  const [radius, isEmpty] = [self.tuning.reach / STEPS_PER_TILE, !isLed(self)];
  for (let dash = 0; dash < DASHES; dash++) {
    const angle = (2 * Math.PI * dash) / DASHES;
    const at = { x: centre.x + radius * Math.cos(angle), y: centre.y + radius * Math.sin(angle) };
    if (!isInView(frame, at, 1)) continue;
    const texture = frame.textures.painted(`dash ${dash} ${isEmpty}`, 0.8, 0.8, (brush) => {
      brush.scale(brush.canvas.width, brush.canvas.width);
      brush.translate(0.5, 0.5);
      brush.rotate(angle);
      const [line, lineWidth] = [new Path2D('M0 -.28V.28'), isEmpty ? 0.17 : 0.1];
      Object.assign(brush, {
        strokeStyle: INK,
        lineWidth: lineWidth + 0.1,
        lineCap: 'round',
      }).stroke(line);
      Object.assign(brush, { strokeStyle: isEmpty ? LOST : WISP_COLOURS.elder, lineWidth }).stroke(
        line,
      );
    });
    frame.pen.draw(texture, { ...at, alpha: isEmpty ? 1 : 0.7 });
  }
}
