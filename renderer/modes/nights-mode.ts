import { createBot } from '../bot/bot';
import { createHuman } from '../bot/human/human';
import type { NightsPlan } from '../rules/nights/course';
import { NIGHTS_ENGINE } from '../rules/nights/engine';
import type { Nights, SavedNights } from '../rules/nights/state';
import type { Mode, Offer } from '../contract/mode';

/** A mode that is a row of mazes to clear. */
export type NightsMode = Mode<Nights, NightsPlan, SavedNights>;

export const owesPoints = ({ pours }: Nights): boolean => pours.length > 0;

export const PLAYED_BY_NIGHTS = { engine: NIGHTS_ENGINE, createBot, createHuman, owesPoints };

export const PLAIN_HEROES: Offer = { nights: [1], builds: ['plain'], roles: ['hero'] };

export function nightsUpTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}
