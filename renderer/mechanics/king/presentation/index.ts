import { WISP_COLOURS } from '../../../art/cast';
import { artIn } from '../../../art/library';
import { RESTING_FIGURES } from '../../../art/tiles';
import { TILE, type Point } from '../../../maze/maze';
import { EMBER, GOLD, WHITE, type Effects } from '../../../view/effects';
import { WITCH_FIRE } from '../../../view/warning';
import { keeperMusic } from '../../presentation/keeper-music';
import { defineShowing } from '../../presentation/showing';
import { answerRestock } from '../../sweets/presentation';
import { aimSaves } from '../../wisps/presentation/answers';
import { isBroken, KING } from '../king';
import type { King } from '../state';
import { bulkOf, besideKing, drawFires, drawKing, heartOf, KING_PREPARATIONS } from './figure';

const GOAL = { id: 'king', art: RESTING_FIGURES[TILE.king] } as const;

export const KING_SHOWING = defineShowing(KING, {
  art: () => artIn('king').map((art) => ({ art })),
  preparations: KING_PREPARATIONS,
  giantOf: ({ world }) => bulkOf(world),
  drawOnGround: drawKing,
  drawHazards(frame, self) {
    drawFires(frame, self, false);
    drawFires(frame, self, true);
  },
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
        return blaze(effects, at, WITCH_FIRE);
      case 'king-fell':
        blaze(effects, at, WISP_COLOURS.saved);
        return effects.float(at, String(event.points), GOLD, 2.2, 2);
    }
  },

  sounds: {
    'king-warned': 'king-warns',
    'king-struck': 'king-strikes',
    'king-hurt': 'king-hurt',
    'king-enraged': 'king-enraged',
    'king-fell': 'king-falls',
    'pumpkin-regrown': 'pumpkin-sprouts',
  },
  captioned: ['king-warned'],
  ...keeperMusic('hollow-king', ({ tuning, state }: King) => [state.phase, tuning.phases.length]),

  goal: GOAL,
  lessons: [{ ...GOAL, rank: 70, applies: () => true, isLearned: ({ state }) => state.phase > 0 }],
  epilogue: () => 'results.sunrise',
});

function blaze(effects: Effects, at: Point, colour: string): void {
  effects.pushIn(at, 0.22, 1.5);
  effects.shake(0.22, 1.1);
  effects.flash(at, colour, 40, 1);
  for (const delay of [0, 0.5, 1]) {
    effects.wave(at, delay);
    effects.burst(at, colour, 28, 9, delay, 1);
  }
}
