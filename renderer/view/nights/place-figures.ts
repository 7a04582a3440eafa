/** What moves in each place: hands, corn, currents and revolving doors. */
import { DX, DY } from '../../maze/direction';
import { gridDistance, kindAt, middleOf, TILE, type Point, type Tile } from '../../maze/maze';
import { landmarksOf } from '../../rules/nights/landmarks';
import { isHidden } from '../../rules/nights/places/cover';
import { moodOfGrave } from '../../rules/nights/places/graves';
import type { Nights } from '../../rules/nights/state';
import { TICKS_PER_SECOND } from '../../rules/units';
import { WHITE } from '../effects';
import { easeOut, inTiles, isInView, progress, sway, type Frame } from '../frame';
import { forEachTileInView } from '../tiles-in-view';

const GRAVE_GLOW = '#9dff5a';
const FOAM = '#8fd0ff';
const SWING_SECONDS = 0.25;
/** A door's warning that it is about to turn by itself. */
const RATTLE_SECONDS = 0.7;

export function drawUnderfoot(frame: Frame, game: Nights): void {
  const { pen, textures, comfort } = frame;
  const { maze } = game.board;
  for (const tile of landmarksOf(maze).graves) {
    const [at, { mood, ticks }] = [middleOf(maze, tile), moodOfGrave(game, tile)];
    if (mood === 'quiet' || !isInView(frame, at)) continue;
    const stirred = mood === 'holding' ? 1 : ticks / game.tuning.places!.stirTicks;
    const x = at.x + (mood === 'stirring' ? 0.06 * sway(frame, 12) : 0);
    pen.draw(textures.glow(GRAVE_GLOW, 2.6), { ...at, alpha: 0.15 + 0.3 * stirred });
    pen.draw(textures.drawing({ art: 'places/grave-stirring' }, 1.45), { x, y: at.y });
  }

  forEachTileInView(frame, (tile) => {
    const { stream } = kindAt(maze, tile);
    if (stream === undefined || comfort.reducedMotion) return;
    const { x, y } = middleOf(maze, tile);
    const drift = (frame.motionTime * 2.2 + (tile % 3) / 3) % 1;
    const [along, aside] = [drift - 0.5, ((tile * 7) % 5) * 0.22 - 0.44];
    const at = {
      x: x + DX[stream] * along + DY[stream] * aside,
      y: y + DY[stream] * along + DX[stream] * aside,
    };
    const streak = { scaleX: DX[stream] ? 2.6 : 0.5, scaleY: DY[stream] ? 2.6 : 0.5 };
    pen.draw(textures.glow(FOAM, 0.4), { ...at, ...streak, alpha: Math.sin(Math.PI * drift) });
  });

  for (const { tile, turns, turnedAt } of game.doors) {
    const at = middleOf(maze, tile);
    const since = (game.clock - turnedAt + frame.blend) / TICKS_PER_SECOND;
    const swung =
      turns === 0 || comfort.reducedMotion ? 1 : easeOut(progress(since, 0, SWING_SECONDS));
    const isRestless = since > game.tuning.places!.doorTicks / TICKS_PER_SECOND - RATTLE_SECONDS;
    pen.draw(textures.ring(isRestless ? WHITE : '#8a6a30', 1.8), at);
    pen.draw(textures.drawing({ art: 'places/revolving-door' }, 1.9), {
      ...at,
      rotation: ((turns - 1 + swung) * Math.PI) / 2 + (isRestless ? 0.12 * sway(frame, 8) : 0),
    });
  }
}

/** In front of whoever is there. */
export function drawOverhead(frame: Frame, game: Nights): void {
  const { maze } = game.board;
  const { graves, kinds } = landmarksOf(maze);
  for (const tile of graves) drawHand(frame, game, tile);
  if (!kinds.has(TILE.corn)) return;
  const walkers = [...game.heroes, ...game.ghosts].map(frame.glideOf);
  forEachTileInView(
    frame,
    (tile) =>
      maze.tiles[tile] === TILE.corn && drawCorn(frame, middleOf(maze, tile), tile, walkers),
  );
}

function drawHand(frame: Frame, game: Nights, tile: Tile): void {
  const { mood, ticks } = moodOfGrave(game, tile);
  const { stirTicks, holdTicks } = game.tuning.places!;
  const at = middleOf(game.board.maze, tile);
  if (mood === 'quiet' || !isInView(frame, at)) return;
  // Fingertips first, as a warning; then the whole hand at once.
  const risen =
    mood === 'stirring'
      ? 0.45 * progress(ticks, 0, stirTicks)
      : 1 - progress(ticks, holdTicks - 5, holdTicks);
  const hasHold = game.grabs.includes(tile);
  const size = hasHold ? 1.25 : 1.7;
  frame.pen.draw(
    frame.textures.drawing({ art: hasHold ? 'places/hand-shut' : 'places/hand-open' }, size),
    {
      x: at.x,
      y: at.y + (hasHold ? 1.2 : 0.45) - (size / 2) * risen,
      scaleX: 0.5 + 0.5 * risen,
      scaleY: risen,
      rotation: (hasHold ? 0.08 : 0.2) * sway(frame, hasHold ? 7 : 2.5, tile),
    },
  );
}

function drawCorn(frame: Frame, at: Point, tile: Tile, walkers: readonly Point[]): void {
  const isParted = walkers.some((walker) => gridDistance(walker, at) < 1.4);
  const rotation = isParted ? 0.2 * sway(frame, 5, tile / 3) : 0.05 * sway(frame, 0.5, at.x / 9);
  const corn = frame.textures.drawing(
    { art: `places/corn-${(Math.floor(at.x) + Math.floor(at.y)) % 2}` },
    1.7,
  );
  frame.pen.draw(corn, { x: at.x, y: at.y - 0.15, rotation, alpha: isParted ? 0.3 : 1 });
}

/** Ghosts that have lost a hero say so, and the place that they are making for is marked. */
export function drawBafflement(frame: Frame, game: Nights): void {
  const { pen, textures } = frame;
  const baffled = game.ghosts.filter(
    ({ orders, state, frightened }) => orders && state === 'roaming' && !frightened,
  );
  if (game.phase !== 'playing' || baffled.length === 0) return;
  const mark = textures.label('?', WHITE, 0.95);
  for (const ghost of baffled) {
    const { x, y, visibility: alpha } = frame.glideOf(ghost);
    pen.draw(mark, {
      x: x + 0.55,
      y: y - 0.95,
      rotation: 0.25 * sway(frame, 1.5, ghost.index / 4),
      alpha,
    });
  }
  for (const { seat } of game.heroes) {
    if (!isHidden(game, seat)) continue;
    const at = inTiles(game.sightings[seat]!);
    pen.draw(textures.ring(WHITE, 1.2), { ...at, alpha: 0.45 });
    pen.draw(mark, { ...at, scaleX: 0.7, alpha: 0.55 });
  }
}
