/** What menus and sessions may ask about the modes, so that they need know none by name. */
import type { Mode } from '../contract/mode';
import type { Maze } from '../maze/maze';
import { MODE_NAMES, MODES, type ModeName } from '../modes/registry';

export type { ModeName };

/** In the order that menus list them. */
export const ALL_MODES: readonly (Mode & { name: ModeName })[] = MODE_NAMES.map((name) => ({
  ...MODES[name],
  name,
}));

export function modeNamed(name: ModeName): Mode {
  return MODES[name];
}

export const HEADLINE_MODE = ALL_MODES.find(({ isHeadline }) => isHeadline)!.name;

/** The one that plays a maze or a pack of the player's own. */
export function modeForOwn(mazes: readonly Maze[]): ModeName {
  return ALL_MODES.find(({ offer }) => offer.takesPack && (offer.suits?.(mazes) ?? true))!.name;
}
