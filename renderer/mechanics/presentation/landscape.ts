import { loadDrawings } from '../../art/raster';
import type { World } from '../../rules/world';
import { placeOfEvent } from '../../view/effects';
import type { Frame } from '../../view/frame';
import type { Landscape } from '../../view/landscape';
import { showingsIn, type Showing } from './showing';

type Layer = 'drawBeneath' | 'drawOnGround' | 'drawUnderGhosts' | 'drawOverGhosts' | 'drawOnTop';

export function landscapeOf(showings: readonly Showing[]): Landscape {
  const drawing =
    (...layers: Layer[]) =>
    (frame: Frame, game: World): void => {
      const on = showingsIn(showings, game);
      for (const layer of layers) for (const [showing, self] of on) showing[layer]?.(frame, self);
    };
  return {
    loadArt: (game) =>
      loadDrawings(showingsIn(showings, game).flatMap(([it, self]) => it.art?.(self) ?? [])),
    preparations: (game) => showingsIn(showings, game).flatMap(([it]) => it.preparations ?? []),
    actorsOf: (game) => showingsIn(showings, game).map(([it, self]) => it.actorOf?.(self) ?? null),
    drawOnGround: drawing('drawBeneath', 'drawOnGround'),
    drawUnderGhosts: drawing('drawUnderGhosts'),
    drawOverGhosts: drawing('drawOverGhosts'),
    drawOnTop: drawing('drawOnTop'),
    answer(effects, game) {
      const on = showingsIn(showings, game);
      for (const [showing, self] of on) showing.afterTick?.(effects, self);
      for (const event of game.events) {
        if (on.some(([{ hides }]) => hides?.includes(event.type))) continue;
        const at = placeOfEvent(game, event)!;
        for (const [showing, self] of on) showing.answer?.(effects, self, event, at);
      }
    },
  };
}
