import { artOfKeeper } from '../../../art/keepers';
import { RESTING_FIGURES } from '../../../art/tiles';
import { TILE } from '../../../maze/maze';
import { EMBER, WHITE } from '../../../view/effects';
import { answerFall, answerRage } from '../../keeper/presentation/answers';
import { preparationsOf } from '../../keeper/presentation/figure';
import { drawStrikes, FLAMES } from '../../keeper/presentation/strikes';
import { keeperMusic } from '../../presentation/keeper-music';
import { defineShowing } from '../../presentation/showing';
import { answerRestock } from '../../sweets/presentation';
import { aimSaves } from '../../wisps/presentation/answers';
import { isBroken, KING } from '../king';
import type { King } from '../state';
import { bulkOf, besideKing, drawKing, ENTHRONED, heartOf } from './figure';

const GOAL = { id: 'king', art: RESTING_FIGURES[TILE.king] } as const;

export const KING_SHOWING = defineShowing(KING, {
  art: () => artOfKeeper('risen-king'),
  preparations: preparationsOf('risen-king', ENTHRONED),
  giantOf: ({ world }) => bulkOf(world),
  drawOnGround: drawKing,
  drawHazards: (frame, { state, tuning }) => drawStrikes(frame, state.fires, tuning, FLAMES),
  afterTick(_, self) {
    // A save that breaks him is answered by his own light, a tick later.
    aimSaves(self.world, { at: heartOf(self.world), isBroken: isBroken(self) });
  },
  answer(effects, { world }, event, at) {
    switch (event.type) {
      case 'save-ended':
        return effects.float(besideKing(world), `−${event.count}`, WHITE, 2, 1.4);
      case 'maze-restocked':
        return answerRestock(effects, world);
      case 'pumpkin-regrown':
        effects.flash(at, EMBER, 8);
        return effects.ring(at, EMBER, 7);
      case 'king-struck':
        return effects.shake(0.1, 0.25);
      case 'king-enraged':
        return answerRage(effects, at);
      case 'king-fell':
        return answerFall(effects, at, event.points);
    }
  },

  sounds: {
    'king-warned': 'keeper-warns',
    'king-struck': 'king-strikes',
    'king-hurt': 'keeper-hurt',
    'king-enraged': 'keeper-enraged',
    'king-fell': 'keeper-falls',
    'pumpkin-regrown': 'pumpkin-sprouts',
  },
  captioned: ['king-warned'],
  ...keeperMusic('hollow-king', ({ tuning, state }: King) => [state.phase, tuning.phases.length]),

  goal: GOAL,
  lessons: [{ ...GOAL, rank: 70, applies: () => true, isLearned: ({ state }) => state.phase > 0 }],
  epilogue: () => 'results.sunrise',
});
