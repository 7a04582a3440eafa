import { loadDrawings } from '../../art/raster';
import type { Tile } from '../../maze/maze';
import type { World } from '../../rules/world';
import { placeOfEvent } from '../../view/effects';
import type { Frame } from '../../view/frame';
import type { Landscape } from '../../view/landscape';
import { showingsIn, type Showing } from './showing';

type Layer = Extract<keyof Showing, `draw${string}`>;

export function landscapeOf(showings: readonly Showing[]): Landscape {
  const drawing =
    (...layers: Layer[]) =>
    (frame: Frame, game: World): void => {
      const on = showingsIn(showings, game);
      for (const layer of layers) for (const [showing, self] of on) showing[layer]?.(frame, self);
    };
  const markerIn = (game: World) => showingsIn(showings, game).find(([it]) => it.marksOf);
  /** Every tile in view is asked about in every frame. */
  let marks: { game: World; tick: number; of?: (tile: Tile) => number } | undefined;
  return {
    markOf(game, tile) {
      if (marks?.game !== game || marks.tick !== game.tick) {
        const [showing, self] = markerIn(game) ?? [];
        marks = { game, tick: game.tick, of: self && showing?.marksOf?.(self) };
      }
      return marks.of?.(tile) ?? 0;
    },
    paintMark(brush, easel, at, mark, game) {
      const [showing, self] = markerIn(game)!;
      showing.paintMark!(brush, easel, at, mark, self);
    },
    loadArt: (game) =>
      loadDrawings(showingsIn(showings, game).flatMap(([it, self]) => it.art?.(self) ?? [])),
    preparations: (game) => showingsIn(showings, game).flatMap(([it]) => it.preparations ?? []),
    actorsOf: (game) => showingsIn(showings, game).map(([it, self]) => it.actorOf?.(self) ?? null),
    giantsOf: (game) =>
      showingsIn(showings, game).flatMap(([it, self]) => it.giantOf?.(self) ?? []),
    drawOnGround: drawing('drawBeneath', 'drawOnGround'),
    drawUnderGhosts: drawing('drawUnderGhosts'),
    drawVeil: drawing('drawVeil'),
    isVeiled: (game, ghost) =>
      showingsIn(showings, game).some(([it, self]) => it.isVeiled?.(self, ghost)),
    drawOverVeil: drawing('drawOverVeil'),
    drawHazards: drawing('drawHazards'),
    drawOverGhosts: drawing('drawOverGhosts'),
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
