import type { Game } from './nights/game';
import type { Harvest } from '../modes/harvest/rules/state';

export const MODES = ['arcade', 'rooftops', 'harvest', 'daily', 'endless', 'versus'] as const;
export type Mode = (typeof MODES)[number];

/** Every mode but Harvest is played by Arcade's rules, on a course of its own. */
export type AnyGame = Game | Harvest;
