/** The hour has so many sleeping wisps that they are baked into the ground, as sweets are. */
import { loadDrawings } from '../../../art/raster';
import { RESTING_FIGURES } from '../../../art/tiles';
import { TILE, type Tile } from '../../../maze/maze';
import { tileAt } from '../../../rules/movement';
import type { Landscape } from '../../../view/landscape';
import { paintStamp } from '../../../view/paint/easel';
import type { Hour } from '../rules/state';

const LAYERS = RESTING_FIGURES[TILE.wisp]!;

/** Every tile is asked about in every frame, so the wisps are gone through once a tick. */
let known: { game: Hour; tick: number; beds: Set<Tile> } | undefined;

function bedsIn(game: Hour): Set<Tile> {
  if (known?.game !== game || known.tick !== game.tick) {
    const asleep = game.wisps.filter(({ state }) => state === 'asleep');
    known = {
      game,
      tick: game.tick,
      beds: new Set(asleep.map((it) => tileAt(game.board.maze, it))),
    };
  }
  return known.beds;
}

export const SLEEPERS: Pick<Landscape<Hour>, 'loadArt' | 'markOf' | 'paintMark'> = {
  loadArt: () => loadDrawings(LAYERS),
  markOf: (game, tile) => Number(bedsIn(game).has(tile)),
  paintMark(brush, easel, { x, y }) {
    for (const layer of LAYERS)
      paintStamp(brush, easel, layer, { x: x + 0.5, y: y + 0.5, size: 1 });
  },
};
