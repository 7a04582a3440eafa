import { createBot } from '../bot/bot';
import { createHuman } from '../bot/human/human';
import { MECHANICS } from '../mechanics/registry';
import { isPouring } from '../mechanics/wisps/wisps';
import type { NightsPlan, SavedNights } from '../rules/mechanic';
import type { Nights } from '../rules/nights';
import { createNightsEngine } from '../rules/nights-engine';
import type { Mode, Offer } from '../contract/mode';

/** A mode whose nights are lists of mechanics. */
export type NightsMode = Mode<Nights, NightsPlan, SavedNights>;

export const NIGHTS_ENGINE = createNightsEngine(MECHANICS);

export const PLAYED_BY_NIGHTS = {
  engine: NIGHTS_ENGINE,
  createBot,
  createHuman,
  owesPoints: isPouring,
};

export const PLAIN_HEROES: Offer = { nights: [1], builds: ['plain'], roles: ['hero'] };

export function nightsUpTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}
