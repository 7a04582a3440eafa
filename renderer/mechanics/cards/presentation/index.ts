import type { EffectName } from '../../../audio/effects';
import type { Varied } from '../../../play/soundtrack';
import type { GameEvent } from '../../../rules/events';
import { isInPlay } from '../../../rules/world';
import type { Special } from '../../../ui/hud/special-buttons';
import { defineShowing } from '../../presentation/showing';
import { WINGED_PREPARATIONS, wingedLayers } from '../../wisps/presentation/figures';
import { HAND } from '../cards';
import { inPlay, isSpecial } from '../deck';
import { ghostsWithin, heroesInPlay } from '../deeds';
import { canCast, costOf } from '../special';
import type { Cards } from '../state';
import { answerCard, streakDashes } from './answers';
import { drawGhostMarks, GHOST_ART } from './ghosts';
import { drawCoals, drawPuddles, drawScarecrow, drawSprouts } from './ground';
import { drawAfterglow, drawFangs, drawProp, drawSpecial, drawWake, propOf } from './heroes';
import { drawMeter, drawShield } from './shield';

/** For the cards that have no event of their own. */
const SOUNDS_OF_DEEDS: Record<string, EffectName> = {
  bonfire: 'block-kindled',
  wildfire: 'block-kindled',
  shackle: 'chain-held',
};

export const CARDS_SHOWING = defineShowing(HAND, {
  special: specialOf,

  art(cards) {
    const own = [...inPlay(cards).map((it) => `cards/${it}`), propOf(cards) ?? []].flat();
    const all = [...own, ...GHOST_ART, 'cards/purse'].map((art) => ({ art }));
    return [...all, ...wingedLayers('happy', 0)];
  },
  preparations: WINGED_PREPARATIONS,
  drawBeneath(frame, cards) {
    drawPuddles(frame, cards);
    drawCoals(frame, cards);
  },
  drawOnGround: drawSprouts,
  drawUnderGhosts(frame, cards) {
    drawFangs(frame, cards);
    drawGhostMarks(frame, cards);
  },
  drawOverVeil(frame, cards) {
    const { world } = cards;
    drawScarecrow(frame, cards);
    for (const hero of heroesInPlay(world)) {
      if (isInPlay(world)) {
        drawAfterglow(frame, cards, hero);
        drawWake(frame, cards, hero);
      }
      if (world.phase !== 'cleared' && world.phase !== 'won') {
        drawShield(frame, cards, hero);
        drawMeter(frame, cards, hero);
        drawSpecial(frame, cards, hero);
      }
      drawProp(frame, cards, hero);
    }
  },
  afterTick: streakDashes,
  answer: answerCard,

  sounds: {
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
    'shield-raised': 'shield-raised',
    'bolt-struck': 'bolt',
    'bell-tolled': 'death-knell',
    'wisps-spent': 'wisps-spent',
    'wisps-banked': 'wisps-banked',
    'cards-fell-asleep': 'cards-asleep',
  },
  vary: soundOf,
  captioned: ['special-ready', 'cards-fell-asleep', 'shield-raised'],
});

/** A run from before heroes may hold several, which one press sets off. */
function specialOf(cards: Cards): Special | undefined {
  const [card, another] = inPlay(cards).filter(isSpecial);
  return (
    card && {
      art: [{ art: `cards/${card}` }],
      name: another ? 'suit.special' : `card.${card}`,
      price: costOf(cards) || undefined,
      isReady: (seat) => canCast(cards, seat),
    }
  );
}

/** These are heard only if something has come of them. */
function soundOf(cards: Cards, event: GameEvent): Varied | undefined {
  const only = (effect: EffectName | undefined | false) => (effect ? { effect } : undefined);
  switch (event.type) {
    case 'special-ready':
      return only(canCast(cards, event.seat) && 'special-ready');
    case 'spell-cast':
      return only(ghostsWithin(cards.world, event.at, event.reach).length > 0 && 'spell');
    case 'card-acted':
      return only(SOUNDS_OF_DEEDS[event.card]);
    default:
      return undefined;
  }
}
