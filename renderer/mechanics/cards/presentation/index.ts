import { isInPlay } from '../../../rules/world';
import { defineShowing } from '../../presentation/showing';
import { HAND } from '../cards';
import { inPlay, isSpecial } from '../deck';
import { heroesInPlay } from '../deeds';
import { answerCard, streakDashes } from './answers';
import {
  drawAnger,
  drawFangs,
  drawPuddles,
  drawScarecrow,
  drawSpecial,
  drawSprouts,
  drawWake,
} from './figures';

export const CARDS_SHOWING = defineShowing(HAND, {
  special(cards) {
    const card = inPlay(cards).find(isSpecial);
    return (
      card && {
        art: [{ art: `cards/${card}` }],
        name: 'suit.special',
        isReady: (seat) => cards.world.clock >= cards.state.specials[seat]!.readyAt,
      }
    );
  },

  art: (cards) => inPlay(cards).map((it) => ({ art: `cards/${it}` })),
  drawBeneath: drawPuddles,
  drawOnGround: drawSprouts,
  drawUnderGhosts(frame, cards) {
    drawFangs(frame, cards);
    drawAnger(frame, cards);
  },
  drawOverVeil(frame, cards) {
    drawScarecrow(frame, cards);
    if (isInPlay(cards.world))
      for (const hero of heroesInPlay(cards.world)) drawWake(frame, cards, hero);
    if (cards.world.phase === 'cleared') return;
    for (const hero of heroesInPlay(cards.world)) drawSpecial(frame, cards, hero);
  },
  afterTick: streakDashes,
  answer: answerCard,

  sounds: {
    'special-ready': 'special-ready',
    'special-refused': 'special-refused',
    'hero-dashed': 'dash',
    'lantern-flashed': 'lantern-flash',
    'decoy-dropped': 'scarecrow-planted',
    'whistle-blown': 'whistle',
    'firework-burst': 'firework',
    'rush-began': 'sugar-rush',
    'sweet-pulled': 'sweet-pulled',
    'wisps-bit': 'wisps-bite',
    'pumpkin-sprouted': 'pumpkin-sprouts',
  },
  captioned: ['special-ready'],
});
