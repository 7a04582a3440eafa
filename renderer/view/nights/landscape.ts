import type { Nights } from '../../rules/nights/state';
import { GOLD, placeOfEvent } from '../effects';
import type { Landscape } from '../landscape';
import { drawBat } from './bat-figure';
import { drawHunter } from './hunter-figure';

export const BAT_AND_HUNTER: Landscape<Nights> = {
  actorsOf: ({ bat, hunter }) => [bat, hunter],
  drawUnderGhosts(frame, { bat }) {
    if (bat) drawBat(frame, bat, frame.glideOf(bat));
  },
  drawOverGhosts(frame, { hunter }) {
    if (hunter) drawHunter(frame, hunter, frame.glideOf(hunter));
  },

  answer(effects, game) {
    for (const event of game.events) {
      if (event.type === 'bat-appeared' || event.type === 'bat-left') {
        effects.burst(placeOfEvent(game, event)!, GOLD, 8, 1.4);
      } else if (event.type === 'bat-eaten') {
        const at = placeOfEvent(game, event)!;
        effects.burst(at, GOLD, 18, 2.2);
        effects.float(at, String(event.points), GOLD, 1);
      }
    }
  },
};
