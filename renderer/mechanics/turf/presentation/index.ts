/** What turf adds to tag: whose each block is, the candles, and a block changing hands. */
import { PLAYER_COLOURS } from '../../../art/cast';
import type { Point, Tile } from '../../../maze/maze';
import { tileAt } from '../../../rules/movement';
import { RUMBLES } from '../../../play/rumble';
import type { GameEvent } from '../../../rules/events';
import { GOLD, type Effects } from '../../../view/effects';
import { defineShowing } from '../../presentation/showing';
import { SMOKE } from '../../rings/presentation/smoke';
import { blockOf } from '../claims';
import { TURF } from '../turf';
import type { Turf } from '../state';
import { CANDLE, CROWN } from './art';
import { drawCandles, placeOfCandle } from './candles';
import { drawPlots, middleOfBlock } from './plots';

/** The candles of a square block, which are heard to count up to the last. */
const USUAL_CANDLES = 4;

export const TURF_SHOWING = defineShowing(TURF, {
  art: () => [CANDLE, CROWN],
  // Under the gauge, which is on another's block as often as not.
  drawBeneath: drawPlots,
  drawOnGround: drawCandles,
  answer,

  sounds: {
    'block-taken': 'block-taken',
    'stakes-raised': 'stakes-raised',
    'candles-lit': 'candles-lit',
    'candle-blown': 'candle-blown',
  },
  vary: (_, event) =>
    event.type === 'candle-blown'
      ? { step: Math.max(0, USUAL_CANDLES - 1 - event.left) }
      : undefined,
  captioned: ['candles-lit'],
  rumblesOf(event) {
    if (event.type === 'block-taken') return [[event.from, RUMBLES.tick]];
    if (event.type !== 'candle-blown') return undefined;
    if (event.left > 0) return [[event.seat, RUMBLES.tick]];
    return [
      [event.seat, RUMBLES.bite],
      [event.from, RUMBLES.tick],
    ];
  },
});

function answer(effects: Effects, self: Turf, event: GameEvent, at: Point): void {
  const { maze } = self.world.board;
  const on = (block: Tile): Point => middleOfBlock(maze, blockOf(self, block));
  switch (event.type) {
    case 'block-claimed': {
      const colour = PLAYER_COLOURS[event.seat]!;
      effects.burst(on(event.block), colour, 12, 2.2, 0, 0.6);
      return effects.float(on(event.block), `+${event.rent}/s`, colour, 0.85);
    }
    case 'block-taken':
      return effects.burst(on(event.block), PLAYER_COLOURS[event.from]!, 14, 3.4, 0, 0.7);
    case 'stakes-raised':
      for (const { block, seat } of self.state.claims)
        effects.float(on(block), `×${event.stakes}`, PLAYER_COLOURS[seat]!, 0.9);
      return;
    case 'candles-lit':
      return effects.ring(on(event.block), GOLD, 8);
    case 'candle-blown': {
      const [colour, isLast] = [PLAYER_COLOURS[event.seat]!, event.left === 0];
      effects.burst(placeOfCandle(self, event.block, tileAt(maze, event.at)), SMOKE, 6, 1, 0, 0.5);
      if (isLast) effects.ring(on(event.block), colour, 7);
      return effects.float(at, `+${event.points}`, colour, isLast ? 1.2 : 0.7, isLast ? 1.1 : 0.6);
    }
  }
}
