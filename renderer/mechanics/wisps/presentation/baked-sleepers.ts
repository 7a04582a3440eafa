/** For a night with so many sleeping wisps that they are baked into the ground, as sweets are. */
import { loadDrawings } from '../../../art/raster';
import { RESTING_FIGURES } from '../../../art/tiles';
import { middleOf, TILE, type Tile } from '../../../maze/maze';
import type { World } from '../../../rules/world';
import type { Landscape } from '../../../view/landscape';
import { paintStamp } from '../../../view/paint/easel';
import { bedsTaken } from '../lines';
import { WISPS } from '../wisps';
import { wispTexture } from './figures';

const LAYERS = RESTING_FIGURES[TILE.wisp]!;

/** Every tile is asked about in every frame, so the wisps are gone through once a tick. */
let known: { game: World; tick: number; beds: Set<Tile> } | undefined;

function bedsIn(game: World): Set<Tile> {
  if (known?.game !== game || known.tick !== game.tick) {
    known = { game, tick: game.tick, beds: bedsTaken(WISPS.of(game)) };
  }
  return known.beds;
}

/** Above every bit of a block's mark. */
const SLEEPER = 1 << 12;

/** A sweet is baked last, and would be stuck on the face of a wisp that sleeps on it. */
const isBare = ({ food }: World, tile: Tile): boolean => food[tile] !== TILE.sweet;

/** Over whatever marks it has already, which must leave that bit free. */
export function withBakedSleepers(under: Landscape): Landscape {
  return {
    ...under,
    loadArt(game) {
      const waits = [under.loadArt?.(game), loadDrawings(LAYERS)].filter(Boolean);
      return waits.length > 0 ? Promise.all(waits) : null;
    },
    markOf: (game, tile, dressing) =>
      (under.markOf?.(game, tile, dressing) ?? 0) |
      (bedsIn(game).has(tile) && isBare(game, tile) ? SLEEPER : 0),
    paintMark(brush, easel, at, mark, game) {
      if (mark !== SLEEPER) under.paintMark!(brush, easel, at, mark & ~SLEEPER, game);
      for (const layer of mark & SLEEPER ? LAYERS : [])
        paintStamp(brush, easel, layer, { x: at.x + 0.5, y: at.y + 0.5, size: 1 });
    },
    drawUnderGhosts(frame, game) {
      const texture = wispTexture(frame, 'asleep', 0);
      for (const tile of bedsIn(game))
        if (!isBare(game, tile)) frame.pen.draw(texture, middleOf(game.board.maze, tile));
      under.drawUnderGhosts?.(frame, game);
    },
  };
}
