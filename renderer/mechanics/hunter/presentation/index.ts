import { squaredDistance } from '../../../rules/targets';
import { STEPS_PER_TILE } from '../../../rules/units';
import { WHITE } from '../../../view/effects';
import { inTiles } from '../../../view/frame';
import { WARY_WITHIN } from '../../../view/hero-figure';
import { after, lineOfLesson } from '../../presentation/lessons';
import { defineShowing } from '../../presentation/showing';
import { DUST, raiseDust } from '../../stunts/presentation/figures';
import { HUNTER } from '../hunter';
import { drawHunter, drawMark } from './figure';

const POUNCE = { id: 'pounce', art: [{ art: 'hunter/stand' }] } as const;

export const HUNTER_SHOWING = defineShowing(HUNTER, {
  actorOf: ({ state }) => state.hunter,
  drawHazards: drawMark,
  drawOverGhosts: drawHunter,
  afterTick(effects, { world, state: { hunter } }) {
    if (!hunter || hunter.state === 'fleeing') return;
    for (const hero of world.heroes) {
      if (squaredDistance(hero, hunter) < (WARY_WITHIN * STEPS_PER_TILE) ** 2)
        effects.mood(hero, 'wary', inTiles(hunter));
    }
  },
  answer(effects, _, { type }, at) {
    if (type !== 'hunter-landed') return;
    raiseDust(effects, at, 2);
    effects.ring(at, WHITE, 4);
    effects.burst(at, DUST, 14, 2.2);
    effects.shake(0.1, 0.22);
  },
  sounds: {
    'hunter-howled': 'howl',
    'hunter-fled': 'yelp',
    'hunter-crouched': 'growl',
    'hunter-sprang': 'pounce',
    'hunter-landed': 'crash',
  },
  captioned: ['hunter-howled', 'hunter-crouched'],
  lessons: [
    {
      ...POUNCE,
      rank: 40,
      applies: ({ state }) => state.hunter?.pounce !== undefined,
      isLearned: after(6),
    },
  ],
  help(t, { tuning: { speed, pounce } }) {
    if (speed === 0) return [];
    return [
      { art: [{ art: 'hunter/howl' }], text: t('help.hunter') },
      ...(pounce ? [lineOfLesson(t, POUNCE)] : []),
    ];
  },
});
