import { TOP_LAYER } from '../../../audio/layers';
import { GOLD, WHITE } from '../../../view/effects';
import { overHeroes } from '../../../view/over-heroes';
import { belfryOf } from '../../bells/presentation';
import { defineShowing } from '../../presentation/showing';
import { isFrenzy, MIDNIGHT } from '../midnight';

/** The last seconds are counted over each hero, since nobody can spare a look at the clock. */
const COUNTED_FROM = 5;

export const MIDNIGHT_SHOWING = defineShowing(MIDNIGHT, {
  answer(effects, { world }, event) {
    if (event.type === 'second-struck' && event.left <= COUNTED_FROM)
      overHeroes(effects, world, String(event.left), WHITE);
    if (event.type !== 'frenzy-began' && event.type !== 'midnight') return;
    effects.flash(belfryOf(world), GOLD, 30, 0.7);
    for (const delay of [0, 0.35]) effects.wave(belfryOf(world), delay);
  },
  sounds: {
    'frenzy-began': 'frenzy',
    'second-struck': 'clock-ticks',
    midnight: 'midnight',
    'night-cleared': null,
  },
  vary: (_, event) => (event.type === 'second-struck' ? { step: event.left } : undefined),
  layersOf: ({ world }) => (isFrenzy(world) ? TOP_LAYER : undefined),
  urgencyOf: ({ world }) => (isFrenzy(world) ? 1 : undefined),
  help: (t) => [
    { art: [{ art: 'grades/gold' }], name: t('witching.frenzy'), text: t('witching.frenzy.about') },
  ],
});
