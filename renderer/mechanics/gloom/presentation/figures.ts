/** The gloom as it is shown, and what a hero needs to know to keep ahead of it. */
import { OBJECTIVE_ICONS } from '../../../art/objectives';
import type { Board } from '../../../maze/board';
import { directionTable, wayFrom, type DirectionTable } from '../../../maze/direction-table';
import { landmarks } from '../../../maze/landmarks';
import { gridDistance, middleOf, TILE, type Point } from '../../../maze/maze';
import { leadsTo } from '../../../maze/moves';
import { tileAt } from '../../../rules/movement';
import { isInPlay, type Hero } from '../../../rules/world';
import { besideIn } from '../../../view/edges';
import { ALARM } from '../../../view/effects';
import { isInView, progress, sway, type Frame } from '../../../view/frame';
import { drawAtEdge, drawPointer, nearestFirst } from '../../../view/pointers';
import { forEachTileInView } from '../../../view/tiles-in-view';
import { Tweens } from '../../../view/tweens';
import { DAWN } from '../../gate/presentation/figure';
import { depthOf, depthsOf, frontOf, hungerOf } from '../front';
import type { Gloom } from '../state';
import { drawBillows, TEMPERS, type Temper } from './billows';
import { shadeOf } from './shade';

export const REFUGE = [{ art: 'objectives/refuge' }];
/** Of the way that it has been thrown back, the share that it gives up in a tick. */
const RECOIL = 0.15;
/** In tiles: a billow reaches this far past where a hero would be chilled. */
const OVERHANG = 0.3;
/** In moves: how far along the way to the gate a hero's arrow aims. */
const AIMS_AHEAD = 7;
/** In tiles: how far it falls back as the night is won, which is out of any view. */
const ROUT = 60;

/** In tiles from a hero. */
const GLIMMER = 6;

const fronts = new Tweens();
/** A board is replaced and never altered. */
const waysOut = new WeakMap<Board, DirectionTable>();

/** After each tick. It is never shown behind where it is. */
export function followFront(self: Gloom): void {
  const front = frontOf(self);
  const isFallingBack = self.world.phase !== 'ready' && front < (fronts.of(self.state, 1) ?? front);
  fronts.note(self.state, front, isFallingBack ? RECOIL : 1);
}

export function temperOf(self: Gloom): Temper {
  const { leastPercent: least, mostPercent: most } = self.tuning;
  const share = (hungerOf(self) - least) / Math.max(1, most - least);
  return TEMPERS[Math.max(0, Math.min(TEMPERS.length - 1, Math.floor(share * TEMPERS.length)))]!;
}

/** In tiles of the way, between it and the hindmost hero. */
export function leadOf(self: Gloom): number {
  return Math.min(...self.world.heroes.map((hero) => depthOf(self, hero))) - frontOf(self);
}

export function drawGloom(frame: Frame, self: Gloom): void {
  const { world, state } = self;
  if (world.phase === 'won') return;
  const routed = world.phase === 'cleared' ? ROUT * progress(frame.phaseTime, 0, 1.2) ** 2 : 0;
  const front = (fronts.of(state, frame.blend) ?? frontOf(self)) - OVERHANG - routed;
  if (routed < ROUT) drawBillows(frame, front, temperOf(self));
  if (routed === 0) drawSources(frame);
}

function drawSources(frame: Frame): void {
  const { maze } = frame.game.board;
  for (const { x, y } of landmarks(maze, TILE.gloom).map((tile) => middleOf(maze, tile)))
    if (isInView(frame, { x, y }))
      frame.pen.draw(frame.textures.drawing(OBJECTIVE_ICONS.outrun[0]!, 2.4), {
        x,
        y: y - 0.2 + 0.08 * sway(frame, 0.8),
      });
}

export function drawRefuge(frame: Frame, { world, state: { refuge } }: Gloom): void {
  if (refuge === null) return;
  const { x, y } = middleOf(world.board.maze, refuge);
  frame.pen.draw(frame.textures.ring(DAWN, 1.3), { x, y });
  frame.pen.draw(frame.textures.drawing(REFUGE[0]!, 1.5), { x: x + 0.28, y: y - 0.6 });
}

export function drawGuides(frame: Frame, self: Gloom): void {
  const { world } = self;
  if (!isInPlay(world)) return;
  warnAtEdge(frame, self);
  for (const hero of world.heroes) drawPointer(frame, hero, [placeAhead(world.board, hero)], DAWN);
}

/** Round a hero who is in it, the lanes glimmer and a ring runs down. */
export function drawChills(frame: Frame, self: Gloom): void {
  const { pen, textures } = frame;
  const { world, state, tuning } = self;
  for (const hero of world.heroes) {
    const share = state.chillTicks[hero.seat]! / tuning.graceTicks;
    if (share === 0 || hero.caughtAt !== null || !isInPlay(world)) continue;
    const { x, y } = frame.glideOf(hero);
    drawLanesNear(frame, self, { x, y });
    pen.draw(textures.glow(ALARM, 4.5), { x, y, alpha: 0.4 + 0.5 * share });
    if (share < 1) pen.draw(textures.arc(ALARM, 3.2, 1 - share), { x, y });
  }
}

function drawLanesNear(frame: Frame, self: Gloom, hero: Point): void {
  const { board } = self.world;
  const [depths, front, { colour }] = [depthsOf(board), frontOf(self), TEMPERS[0]];
  const flag = frame.textures.painted('gloom lane', 1, 1, (brush) => {
    const { width } = brush.canvas;
    brush.roundRect(0.05 * width, 0.05 * width, 0.9 * width, 0.9 * width, 0.2 * width);
    Object.assign(brush, { fillStyle: colour }).fill();
  });
  forEachTileInView(frame, (tile) => {
    if (depths[tile]! < 0 || depths[tile]! >= front) return;
    const at = middleOf(board.maze, tile);
    frame.pen.draw(flag, {
      ...at,
      alpha: 0.6 * (1 - Math.hypot(at.x - hero.x, at.y - hero.y) / GLIMMER),
    });
  });
}

/** While its front is out of view: where that is, and how many tiles behind. */
function warnAtEdge(frame: Frame, self: Gloom): void {
  const { board, heroes } = self.world;
  const { lanes } = shadeOf(board);
  let depth = Math.max(0, Math.floor(frontOf(self)));
  while (depth > 0 && !lanes.has(depth)) depth--;
  const places = (lanes.get(depth) ?? []).map((tile) => middleOf(board.maze, tile));
  if (places.every((at) => !isInView(frame, at, 0)) && places.length > 0) {
    const { colour } = temperOf(self);
    const badge = drawAtEdge(
      frame,
      nearestFirst(places, frame.glideOf(heroes[0]!))[0]!,
      OBJECTIVE_ICONS.outrun,
      colour,
    )!;
    const label = frame.textures.label(String(Math.max(0, Math.round(leadOf(self)))), colour, 0.7);
    frame.pen.draw(label, besideIn(frame.view, badge, { width: 1, height: 0.7 }, 0.8));
  }
}

/** It stops short of a tunnel or a passage, whose far end would be the wrong way to point. */
function placeAhead(board: Board, hero: Hero): Point {
  const { maze, lanes } = board;
  if (!waysOut.has(board)) waysOut.set(board, directionTable(lanes, landmarks(maze, TILE.gate)));
  let tile = tileAt(maze, hero);
  for (let move = 0; move < AIMS_AHEAD; move++) {
    const way = wayFrom(waysOut.get(board)!, tile);
    const next = way === null ? tile : leadsTo(lanes, tile, way);
    if (gridDistance(middleOf(maze, tile), middleOf(maze, next)) !== 1) break;
    tile = next;
  }
  return middleOf(maze, tile);
}
