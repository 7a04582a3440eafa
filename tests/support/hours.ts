/** Lets a test play a Witching Hour. */
import { befriend } from '../../renderer/mechanics/wisps/lines';
import { WISPS } from '../../renderer/mechanics/wisps/wisps';
import { COURSES, planOf } from '../../renderer/modes/witching/courses';
import { WITCHING } from '../../renderer/modes/witching/mode';
import { seconds } from '../../renderer/rules/units';

/** The first course, past "ready", with no ghost and no bell that brings one unless asked for. */
export function hourWith(changes = {}) {
  const course = { ...COURSES[0], firstGhosts: 0, bells: Array(4).fill('corn'), ...changes };
  const plan = planOf(course, 'normal');
  const game = WITCHING.engine.start({ lastNight: 1, plan: () => plan }, { seed: 1 });
  while (game.phase === 'ready') WITCHING.engine.advance(game, []);
  return game;
}

export function pass(game, ticks, command = {}) {
  return Array.from({ length: ticks }).flatMap(
    () => (WITCHING.engine.advance(game, [command]), game.events),
  );
}

export function until(game, type, command?) {
  for (let ticks = 0; ticks < seconds(301); ticks++) {
    const event = pass(game, 1, command).find((it) => it.type === type);
    if (event) return event;
  }
  throw new Error(`No ${type}`);
}

export const wispsIn = (game) => WISPS.of(game).state.wisps;

export function gather(game, count) {
  const sleepers = wispsIn(game).flatMap(({ state }, member) => (state === 'asleep' ? member : []));
  for (const member of sleepers.slice(0, count))
    befriend(WISPS.of(game), game.heroes[0], member, 'wisp-woke');
}
