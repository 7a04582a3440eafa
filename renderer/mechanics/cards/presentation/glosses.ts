/** The term that a card's sentence leans on, for a player who has not met it. */
import type { TextKey } from '../../../text/text-key';
import type { CardName } from '../deck';

const GLOSSED: Record<Extract<TextKey, `gloss.${string}`>, CardName[]> = {
  'gloss.chain': [
    'shackle',
    'lullaby',
    'thunder',
    'overture',
    'momentum',
    'dividend',
    'chain-boon',
  ],
  'gloss.flash': ['corona'],
  'gloss.fright': ['feast', 'flash', 'spellbound', 'rot'],
  'gloss.saving': ['bonfire', 'firework', 'encore', 'plunder-boon'],
  'gloss.hurry': ['procession'],
  // A card that only scores would seem no help in winning.
  'gloss.points': ['cathedral', 'quickstep', 'terrace', 'tithe', 'trophy', 'hoard', 'lark'],
  'gloss.pointsByLink': ['crescendo'],
};

export function glossOf(card: CardName): TextKey | undefined {
  return (Object.keys(GLOSSED) as (keyof typeof GLOSSED)[]).find((it) =>
    GLOSSED[it].includes(card),
  );
}
