/** Games with Arcade's rings, and a hero who walks them tile by tile. */
import { blocksOf } from '../../renderer/maze/blocks';
import { DIRECTION_NAMES } from '../../renderer/maze/direction';
import { lightOf } from '../../renderer/mechanics/rings/light';
import { RINGS } from '../../renderer/mechanics/rings/rings';
import { befriend, lengthOfLine, sleepingWispAt } from '../../renderer/mechanics/wisps/lines';
import { WISPS } from '../../renderer/mechanics/wisps/wisps';
import { NIGHTS_ENGINE } from '../../renderer/modes/nights-mode';
import { plainSetting } from '../../renderer/modes/pace';
import { listing, planIn, withRings } from '../../renderer/modes/plans';
import { withMechanics, withTuning } from '../../renderer/rules/mechanic';
import { putOn, stop, tileAt } from '../../renderer/rules/movement';
import { hold, mazeOf, until } from './games';

/** As `gameIn`, with rings even where no wisp is drawn. `lines` are the wisps that each seat begins with. */
export function ringGameIn(drawn, { tuning = {}, mechanics = {}, lines = [], ...setup } = {}) {
  const maze = typeof drawn === 'string' ? mazeOf(drawn) : drawn;
  const usual = planIn(maze, 'normal', withMechanics(plainSetting(1, 'normal'), listing(WISPS)));
  const plan = withMechanics(withTuning(withRings(usual), tuning), mechanics);
  const roles = lines.length > 1 ? lines.map(() => 'hero') : undefined;
  const game = NIGHTS_ENGINE.start(
    { lastNight: 1, plan: () => plan },
    { seed: 1, roles, ...setup },
  );
  until(game, () => game.phase === 'playing');
  lines.forEach((wisps, seat) => giveWisps(game, wisps, seat));
  return game;
}

export function giveWisps(game, count, seat = 0) {
  const [flock, hero] = [WISPS.of(game), game.heroes.find((it) => it.seat === seat)];
  for (let i = 0; i < count; i++) {
    const member = flock.state.wisps.push(sleepingWispAt(game, tileAt(game.board.maze, hero))) - 1;
    befriend(flock, hero, member, 'wisp-freed');
  }
}

export const ledBy = (game, seat = 0) => lengthOfLine(WISPS.of(game), seat);
export const ofType = (events, type) => events.filter((it) => it.type === type);

/** The places in `blocksOf` of those that are hallowed. */
export function litIn(game) {
  const { blocks } = lightOf(RINGS.of(game));
  return blocksOf(game.board).all.flatMap((block, place) => (blocks.has(block) ? place : []));
}

/** One tick in which that hero turns that way or, given none, stops at the next centre. Returns its events. */
export function nudge(game, dir, seat = 0) {
  const commands = [{}, {}, {}, {}].with(seat, { dir, halts: dir === undefined });
  NIGHTS_ENGINE.advance(game, commands);
  return game.events;
}

/** From centre to centre, by a way such as `'r3 d2 l u'`, or until play ends. Returns the events on it. */
export function walk(game, way, seat = 0) {
  const events = [];
  for (const leg of way.split(' ')) {
    const dir = DIRECTION_NAMES.findIndex((name) => name[0] === leg[0]);
    for (let tiles = Number(leg.slice(1) || 1); tiles > 0; tiles--) {
      while (game.phase === 'bite' || game.phase === 'surge') events.push(...hold(game, null, 1));
      if (game.phase !== 'playing') return events;
      const hero = game.heroes.find((it) => it.seat === seat);
      events.push(...nudge(game, dir, seat));
      if (hero.effort === 0) throw new Error(`There is no way "${leg}" of "${way}"`);
      while (hero.effort > 0 && hero.caughtAt === null && game.phase !== 'cleared')
        events.push(...nudge(game, undefined, seat));
    }
  }
  return events;
}

/** Stands a ghost in the maze. In a game whose `ghostSpeed` is 0, it stays there. */
export function standGhost(game, [x, y], index = 0) {
  const ghost = game.ghosts[index];
  putOn(ghost, game.board.maze, y * game.board.maze.width + x);
  stop(ghost);
  return Object.assign(ghost, { state: 'roaming' });
}

/** By way of JSON and the schema, as a save or a replay would have it. */
export function restored(game, state = NIGHTS_ENGINE.save(game)) {
  const saved = NIGHTS_ENGINE.stateSchema.parse(JSON.parse(JSON.stringify(state)));
  const misfit = Object.entries(NIGHTS_ENGINE.fit(game.plan, saved)).find(([, fits]) => !fits);
  if (misfit) throw new Error(`"${misfit[0]}" does not fit`);
  return NIGHTS_ENGINE.restore(game.course, saved);
}
