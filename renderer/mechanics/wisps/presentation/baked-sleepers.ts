/** For a night with so many sleeping wisps that they are baked into the ground, as sweets are. */
import { loadDrawings } from '../../../art/raster';
import { RESTING_FIGURES } from '../../../art/tiles';
import { TILE, type Tile } from '../../../maze/maze';
import type { World } from '../../../rules/world';
import type { Landscape } from '../../../view/landscape';
import { paintStamp } from '../../../view/paint/easel';
import { bedsTaken } from '../lines';
import { WISPS } from '../wisps';

const LAYERS = RESTING_FIGURES[TILE.wisp]!;

/** Every tile is asked about in every frame, so the wisps are gone through once a tick. */
let known: { game: World; tick: number; beds: Set<Tile> } | undefined;

function bedsIn(game: World): Set<Tile> {
  if (known?.game !== game || known.tick !== game.tick) {
    known = { game, tick: game.tick, beds: bedsTaken(WISPS.of(game)) };
  }
  return known.beds;
}

export const BAKED_SLEEPERS: Pick<Landscape, 'loadArt' | 'markOf' | 'paintMark'> = {
  loadArt: () => loadDrawings(LAYERS),
  markOf: (game, tile) => Number(bedsIn(game).has(tile)),
  paintMark(brush, easel, { x, y }) {
    for (const layer of LAYERS)
      paintStamp(brush, easel, layer, { x: x + 0.5, y: y + 0.5, size: 1 });
  },
};
