import { authoredMazes, type Terms } from '../contract/mode';
import { MODE_NAMES, MODES, type ModeName } from '../modes/registry';
import type { Course } from '../rules/engine';
import { scoresToCarry } from '../rules/score';
import type { World } from '../rules/world';

/** All that it takes to begin a game. With its commands, this is the whole game. */
export interface Setup extends Terms {
  mode: ModeName;
}

export function courseFor(setup: Setup): Course {
  const course = MODES[setup.mode].courseFor(setup);
  return { ...course, lastNight: setup.lastNight ?? course.lastNight };
}

export function startGame(setup: Setup): World {
  return MODES[setup.mode].engine.start(courseFor(setup), setup);
}

/** Whether it begins on a night that only a won game leads to, with what that had gathered. */
export function needsKit({ mode, firstNight }: Pick<Setup, 'mode' | 'firstNight'>): boolean {
  const { kitOf, offer } = MODES[mode];
  return kitOf !== undefined && firstNight === offer.nights.at(-1);
}

/** Whether the game's own menus could have begun it: a heavy hero in Arcade would be a cheat. */
export function isOffered(setup: Setup): boolean {
  const {
    roles,
    builds,
    firstNight,
    lastNight = firstNight,
    maze,
    pack,
    carried,
    seed,
    options = {},
  } = setup;
  const { offer, dateOf } = MODES[setup.mode];
  const authored = authoredMazes(setup);
  return (
    (pack
      ? offer.takesPack === true && !maze && firstNight <= pack.mazes.length
      : offer.nights.includes(firstNight)) &&
    lastNight === firstNight &&
    builds.every((build) => offer.builds.includes(build)) &&
    roles.every((role) => role === null || offer.roles.includes(role)) &&
    offer.roles.every((role) => roles.includes(role)) &&
    roles.filter(Boolean).length >= (offer.fewestPlayers ?? 1) &&
    (!maze || (offer.takesMaze === true && firstNight === 1 && !offer.faultIn?.(maze))) &&
    (!authored || (offer.suits?.(authored) ?? true)) &&
    (!carried || (offer.follows !== undefined && firstNight === offer.nights.at(-1))) &&
    (!needsKit(setup) || carried !== undefined) &&
    Object.entries(options).every(
      ([name, value]) =>
        Object.hasOwn(offer.options ?? {}, name) && offer.options![name]!.includes(value),
    ) &&
    dateOf?.(seed) !== null
  );
}

export type Sequel = Pick<Setup, 'mode' | 'difficulty' | 'firstNight' | 'carried'> &
  Partial<Pick<Setup, 'seed' | 'options'>>;

/** What a game may go on into once it is won, with its score and lives. */
export function sequelOf(
  { mode, difficulty, maze, pack, lastNight, seed, options }: Setup,
  game: World,
): Sequel | null {
  const next = MODE_NAMES.find((name) => MODES[name].offer.follows?.modes.includes(mode));
  if (!next || game.phase !== 'won' || maze || pack || lastNight !== undefined) return null;
  const kit = MODES[mode].kitOf?.(game);
  return {
    mode: next,
    difficulty,
    firstNight: MODES[next].offer.nights.at(-1)!,
    carried: { lives: game.lives, scores: scoresToCarry(game), ...(kit && { kit }) },
    ...(kit && { seed, options }),
  };
}
