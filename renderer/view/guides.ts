/** What is drawn over a game to explain it: a route, the ghosts' targets, a rival's outline. */
import { GHOST_COLOURS, heroLayers } from '../art/cast';
import { DX, DY } from '../maze/direction';
import { gridDistance, middleOf, type Point, type Tile } from '../maze/maze';
import { targetOf } from '../rules/targets';
import { STEPS_PER_TILE } from '../rules/units';
import type { Ghost } from '../rules/world';
import { isInView, type Dressing, type Frame } from './frame';
import type { Glide } from './glide';
import { HERO_SIZE } from './hero-figure';
import type { Texture } from './textures';

const ROUTE_COLOURS = { shown: '#ffffff', underWay: '#6ff5ff' };
/** In tiles: between the dots of a line. */
const DOT_SPACING = 0.45;
const MOST_DOTS = 80;

export function drawRoute(
  frame: Frame,
  { path, cost, isUnderWay }: NonNullable<Dressing['route']>,
): void {
  const { game, pen, textures, view } = frame;
  const colour = isUnderWay ? ROUTE_COLOURS.underWay : ROUTE_COLOURS.shown;
  const centre = (tile: Tile): Point => middleOf(game.board.maze, tile);
  for (let i = 1; i < path.length; i++) {
    const [from, to] = [centre(path[i - 1]!), centre(path[i]!)];
    const length = gridDistance(from, to);
    const isThroughTunnel = length > 3;
    if (isThroughTunnel || !isInView(frame, to)) continue;
    // Between the tiles, where they hide no sweet; over a leap they arch.
    for (let dot = 1; dot < 3 * length; dot++) {
      const along = dot / (3 * length);
      const y =
        from.y + (to.y - from.y) * along - (length > 1 ? 0.6 * Math.sin(Math.PI * along) : 0);
      pen.draw(textures.dot(colour, 0.32), { x: from.x + (to.x - from.x) * along, y });
    }
  }
  const goal = centre(path.at(-1)!);
  pen.draw(textures.ring(colour, 1.3), goal);
  pen.draw(textures.label(String(cost), colour, 0.7), {
    x: goal.x,
    y: Math.max(view.y + 0.4, goal.y - 1),
  });
}

/** Two dotted legs to the target: the longer, which the ghost tries first, is the bold one. */
export function drawTarget(frame: Frame, ghost: Ghost, glide: Glide): void {
  const { game, pen, textures, view } = frame;
  const target = targetOf(game, ghost);
  if (!target) return;
  const colour = GHOST_COLOURS[ghost.kind];
  const to = { x: target.x / STEPS_PER_TILE + 0.5, y: target.y / STEPS_PER_TILE + 0.5 };
  const isAcrossFirst = Math.abs(target.x - ghost.x) >= Math.abs(target.y - ghost.y);
  const bend = isAcrossFirst ? { x: to.x, y: glide.y } : { x: glide.x, y: to.y };
  const dotted = (a: Point, b: Point, size: number): void => {
    const dots = Math.min(MOST_DOTS, Math.round(Math.hypot(b.x - a.x, b.y - a.y) / DOT_SPACING));
    for (let dot = 1; dot <= dots; dot++) {
      pen.draw(textures.dot(colour, size), {
        x: a.x + ((b.x - a.x) * dot) / dots,
        y: a.y + ((b.y - a.y) * dot) / dots,
      });
    }
  };
  dotted(glide, bend, 0.32);
  dotted(bend, to, 0.17);
  pen.draw(textures.dot(colour, 0.45), {
    x: glide.x + DX[ghost.dir] * 1.1,
    y: glide.y + DY[ghost.dir] * 1.1,
  });

  // The marker has the ghost's own outline, and stays in view when the target is off the maze.
  const within = (at: number, from: number, length: number): number =>
    Math.max(from + 0.7, Math.min(from + length - 0.7, at));
  const marker = { x: within(to.x, view.x, view.width), y: within(to.y, view.y, view.height) };
  pen.draw(textures.ring(colour, 1.5), marker);
  pen.draw(crosshairOf(frame, colour), marker);
  pen.draw(textures.drawing({ art: `ghosts/${ghost.kind}-0`, colour }, 0.9), {
    ...marker,
    alpha: 0.85,
  });
}

function crosshairOf({ textures }: Frame, colour: string): Texture {
  return textures.painted(`crosshair ${colour}`, 2.3, 2.3, (brush) => {
    brush.scale(brush.canvas.width, brush.canvas.width);
    brush.fillStyle = colour;
    for (const from of [0, 0.74]) {
      brush.fillRect(from, 0.47, 0.26, 0.06);
      brush.fillRect(0.47, from, 0.06, 0.26);
    }
  });
}

export function drawRival({ pen, textures, dressing }: Frame, { x, y, visibility }: Glide): void {
  const layers = heroLayers(0, dressing.looks[0]!, { cape: 0, mouth: 0, eyes: 'open' });
  pen.draw(textures.outline(layers, HERO_SIZE), { x, y, alpha: 0.85 * visibility });
}
