/** What a run is set up with, besides its seed and difficulty. */
import type { Terms } from '../../contract/mode';
import { nightsUpTo } from '../nights-mode';
import { DECKS } from './decks';
import { HERO_NAMES, type HeroName } from './heroes';
import { LAST_MOON } from './moons';

export type RunOptions = { hero: HeroName; moon: number; deck: number };

/** The first of each holds where none is given. */
export const OPTIONS = {
  hero: HERO_NAMES,
  moon: nightsUpTo(LAST_MOON),
  deck: nightsUpTo(DECKS.length).toReversed(),
};

export function optionsOf({ options = {} }: Pick<Terms, 'options'>): RunOptions {
  const chosen = <T>(name: string, all: readonly T[]): T =>
    all.find((it) => it === options[name]) ?? all[0]!;
  return {
    hero: chosen('hero', OPTIONS.hero),
    moon: chosen('moon', OPTIONS.moon),
    deck: chosen('deck', OPTIONS.deck),
  };
}
