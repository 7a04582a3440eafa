/** Each wears the player's own look. Its words are `hero.ID`, and those of its two cards. */
import type { CardName } from '../../mechanics/cards/deck';
import type { Deeds } from '../../mechanics/chronicle/chronicle';

interface HeroEntry {
  special: CardName;
  rule: CardName;
  /** What one run has to come to, to earn it. */
  deed?: { of: keyof Deeds; least: number };
}

export const HEROES = {
  lamplighter: { special: 'dash', rule: 'kindling' },
  piper: { special: 'whistle', rule: 'bodyguard', deed: { of: 'blocks', least: 3 } },
  witch: { special: 'flash', rule: 'spellbound', deed: { of: 'bites', least: 150 } },
  guiser: { special: 'scarecrow', rule: 'masquerade', deed: { of: 'links', least: 8 } },
} satisfies Record<string, HeroEntry>;

export type HeroName = keyof typeof HEROES;
export const HERO_NAMES = Object.keys(HEROES) as HeroName[];
