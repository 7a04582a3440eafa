/** A small yard with a keeper in it, and ways to put the fight in a given state. */
import { KEEPER } from '../../renderer/mechanics/keeper/keeper';
import { NIGHTS_ENGINE } from '../../renderer/modes/nights-mode';
import { plainSetting } from '../../renderer/modes/pace';
import { listing, planIn } from '../../renderer/modes/plans';
import { putOn, stop } from '../../renderer/rules/movement';
import { hold, mazeOf, until } from './games';
import { giveWisps, walk } from './rings';

/** Its blocks have rims of 12, and their top left corners are at 1, 4, 7… across and 1 and 4 down. */
export const YARD = `
  ########################
  #P    .              w##
  # ## ## ## ## ## ## # ##
  # ## ## ## ## ## ## # ##
  #                     ##
  # ## ## ## ## ## ## # ##
  # ## ## ## ## ## ## # ##
  #                     ##
  ########################`;

/** It never attacks unless told to. `phases` are the wounds of each. */
export function fightWith(
  mechanic,
  { drawing = YARD, phases = [2, 2], own = {}, line = 20, roles, ...rest } = {},
) {
  const { percent = 50, attackTicks = 36_000, ...tuning } = rest;
  const plan = planIn(mazeOf(drawing), 'nightmare', plainSetting(1, 'normal'), {
    ...listing(mechanic),
    ...mechanic.listed(own),
    ...KEEPER.listed({
      ...tuning,
      phases: phases.map((wounds) => ({ wounds, percent, attack: 'embers', attackTicks })),
    }),
  });
  const game = NIGHTS_ENGINE.start({ lastNight: 1, plan: () => plan }, { seed: 1, roles });
  until(game, () => game.phase === 'playing');
  giveWisps(game, line);
  return game;
}

export const keeperIn = (game) => KEEPER.of(game).state;

/** In tiles. It keeps that stance for ever, unless told for how long. */
export function poseKeeper(game, stance, [x, y], ticks = 1e6) {
  const keeper = keeperIn(game);
  Object.assign(keeper.body, { x: 10 * x, y: 10 * y });
  stop(keeper.body);
  return Object.assign(keeper, { stance, since: game.clock, until: game.clock + ticks });
}

export function standHero(game, [x, y]) {
  putOn(game.heroes[0], game.board.maze, y * game.board.maze.width + x);
  stop(game.heroes[0]);
  hold(game, null, 1);
}

export function makeSafe(game) {
  for (const hero of game.heroes) hero.safeUntil = 1e6;
  return game;
}

/** Once round so many tiles across and down, from that corner. Returns the events on the way. */
export function ringFrom(game, corner, across = 3, down = 3) {
  while (game.phase === 'bite' || game.phase === 'surge') hold(game, null, 1);
  standHero(game, corner);
  return walk(game, `r${across} d${down} l${across} u${down}`);
}

export const typesOf = (events) => events.map(({ type }) => type);
