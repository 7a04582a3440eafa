import type { Engine } from '../../../rules/engine';
import { NIGHTS_ENGINE } from '../../../rules/nights/engine';
import { saveNights } from '../../../rules/nights/game';
import { seconds } from '../../../rules/units';
import { advanceHour, restoreHour, startHour } from './game';
import { countRegrowths } from './quarters';
import { hourFit, hourPlan, savedHour } from './schema';
import type { Hour, HourPlan, SavedHour } from './state';

export const HOUR_ENGINE: Engine<Hour, HourPlan, SavedHour> = {
  start: startHour,
  advance: advanceHour,
  actions: [],
  snapshot: (game) => ({
    ...NIGHTS_ENGINE.snapshot(game),
    regrowths: countRegrowths(game),
    tempo: game.tempo,
  }),

  save: (game) => saveNights(game) as SavedHour,
  restore: restoreHour,
  ticksBetweenCopies: () => seconds(20),
  planSchema: hourPlan,
  stateSchema: savedHour,
  fit: hourFit,
};
