/** Lets a test play a Witching Hour. */
import { blocksOf } from '../../renderer/maze/blocks';
import { darkIn, MOONLIGHT } from '../../renderer/mechanics/moonlight/moonlight';
import { stepBetween } from '../../renderer/mechanics/rings/paths';
import { addSleeper, befriend, lengthOfLine } from '../../renderer/mechanics/wisps/lines';
import { WISPS } from '../../renderer/mechanics/wisps/wisps';
import { COURSES, planOf } from '../../renderer/modes/witching/courses';
import { WITCHING } from '../../renderer/modes/witching/mode';
import { putOn, stop, tileAhead, tileAt } from '../../renderer/rules/movement';
import { seconds } from '../../renderer/rules/units';

/** The first course, past "ready", with no ghost and no bell that brings one unless asked for. */
export function hourWith(changes = {}, tuned = (plan) => plan) {
  const course = { ...COURSES[0], firstGhosts: 0, bells: Array(4).fill('corn'), ...changes };
  const plan = tuned(planOf(course, 'normal'));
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

/** So that the moon adds no wisps to a line that a test is counting. */
export const withoutCalls = (plan) => MOONLIGHT.tuned(plan, () => ({ wispTicks: seconds(600) }));

export function gather(game, count) {
  const [flock, [hero]] = [WISPS.of(game), game.heroes];
  for (let i = 0; i < count; i++)
    befriend(flock, hero, addSleeper(flock, tileAt(game.board.maze, hero)), 'wisp-woke');
}

export function stand(game, actor, tile) {
  stop(actor);
  putOn(actor, game.board.maze, tile);
  game.players[0].wish = null;
}

export const darkBlocksIn = (game, quarter) => darkIn(MOONLIGHT.of(game), quarter);

/** Walks the hero clockwise round a block until it is ringed, and stands still. Returns that tick's events. */
export function ring(game, { rim }) {
  const [hero] = game.heroes;
  stand(game, hero, rim[0]);
  gather(game, rim.length - lengthOfLine(WISPS.of(game), 0));
  for (let ticks = 0; ticks < seconds(20); ticks++) {
    const ahead = tileAhead(game.board.maze, hero);
    const next = rim[(rim.indexOf(ahead) + 1) % rim.length];
    const events = pass(game, 1, { dir: stepBetween(blocksOf(game.board), ahead, next) });
    if (!events.some(({ type }) => type === 'ring-closed')) continue;
    stand(game, hero, game.board.heroStarts[0]);
    return events;
  }
  throw new Error('No ring');
}

/** Returns the events of the tick on which its last block is lit. */
export function hallow(game, quarter) {
  let events;
  while (darkBlocksIn(game, quarter).length > 0)
    events = ring(game, darkBlocksIn(game, quarter)[0]);
  return events;
}

/** By a ghost that has to be there. */
export function beCaught(game) {
  const [{ x, y }] = game.heroes;
  Object.assign(game.ghosts[0], { x, y, state: 'roaming', frightened: false });
  game.heroes[0].safeUntil = 0;
  return until(game, 'hero-caught');
}

/** Keeps it harmless in the crypt, for a test to bring out. */
export function withGhostAtRest(tuned = (plan) => plan) {
  return hourWith({ firstGhosts: 1 }, (plan) => {
    const { tuning, ...rest } = tuned(plan);
    return { ...rest, tuning: { ...tuning, ghostSpeed: 2 } };
  });
}
