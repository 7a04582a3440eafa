import type { Point } from '../../../maze/maze';
import type { World } from '../../../rules/world';
import { defineShowing } from '../../presentation/showing';
import { BELLS } from '../bells';

export const belfryOf = ({ board: { maze } }: World): Point => ({
  x: maze.width / 2,
  y: maze.height / 2,
});

export const BELLS_SHOWING = defineShowing(BELLS, {
  answer(effects, { world }, { type }) {
    if (type === 'bell-rang') effects.wave(belfryOf(world));
  },
  sounds: { 'bell-rang': 'bell' },
  help: (t) => [{ art: [{ art: 'grades/bronze' }], text: t('help.bells') }],
});
