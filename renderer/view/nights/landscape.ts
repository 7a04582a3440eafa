import { artIn } from '../../art/library';
import { loadDrawings } from '../../art/raster';
import type { Nights } from '../../rules/nights/state';
import type { Landscape } from '../landscape';
import { answerEvent } from './answers';
import { drawBat } from './bat-figure';
import { drawDarkness } from './darkness';
import { drawGates, drawWayToGate } from './gate-figure';
import { drawHunter, drawMark } from './hunter-figure';
import { drawFires, drawKing, KING_PREPARATIONS } from './king-figure';
import { drawBafflement, drawOverhead, drawUnderfoot } from './place-figures';
import { drawRushes } from './stunt-figures';
import { drawMultipliers, drawWisps, WISP_PREPARATIONS } from './wisp-figures';
import { fly } from './wisp-flight';

const artOf = (folder: string) => artIn(folder).map((art) => ({ art }));

export const NIGHTS_LANDSCAPE: Landscape<Nights> = {
  loadArt: ({ king }) => loadDrawings(king ? artOf('king') : []),
  preparations: ({ wisps, king }) => [
    ...(wisps.length > 0 ? WISP_PREPARATIONS : []),
    ...(king ? KING_PREPARATIONS : []),
  ],
  actorsOf: ({ bat, hunter }) => [bat, hunter],

  drawOnGround(frame, game) {
    if (game.tuning.places) drawUnderfoot(frame, game);
    drawGates(frame, game);
    drawMark(frame, game);
    if (!game.king) return;
    drawKing(frame, game, game.king);
    drawFires(frame, game, game.king, false);
  },
  drawUnderGhosts(frame, game) {
    if (game.bat) drawBat(frame, game.bat, frame.glideOf(game.bat));
    drawWisps(frame, game);
    drawRushes(frame, game);
  },
  drawOverGhosts(frame, game) {
    drawDarkness(frame, game);
    if (game.hunter) drawHunter(frame, game, game.hunter, frame.glideOf(game.hunter));
  },
  drawOnTop(frame, game) {
    if (!game.tuning.places) return;
    drawOverhead(frame, game);
    if (game.king) drawFires(frame, game, game.king, true);
    drawBafflement(frame, game);
    drawMultipliers(frame, game);
    drawWayToGate(frame, game);
  },

  answer(effects, game) {
    game.wisps.forEach(fly);
    for (const event of game.events) answerEvent(effects, game, event);
  },
};
