/** Careless play by up to three in one of Arcade's nights, checked on every tick. Loaded bundled. */
import { createHuman } from '../../renderer/bot/human/human';
import { SKILLS } from '../../renderer/bot/human/skills';
import { PILOTS } from '../../renderer/bot/pilots';
import { createRandom, randomBelow } from '../../renderer/maze/random';
import { WISPS } from '../../renderer/mechanics/wisps/wisps';
import { NIGHTS_ENGINE } from '../../renderer/modes/nights-mode';
import { MODES } from '../../renderer/modes/registry';
import { seconds } from '../../renderer/rules/units';
import { isOver } from '../../renderer/rules/world';
import { startGame } from '../../renderer/runs/setup';
import { wispFaultIn } from '../support/wisps';
import { setupOf } from '../support/recordings';

/** Longer than a hand holds, and than any way home or out takes. */
const LONGEST = { stillness: 120, errand: 1800 };

const wispsOf = (game) => WISPS.of(game).state.wisps;

/** Returns the kinds of event seen, and throws at the first fault. */
export function playCarelessly(night, seed, ticks) {
  const random = createRandom(seed);
  const oneIn = (count) => randomBelow(random, count) === 0;
  const setup = setupOf({ mode: 'arcade', seed, firstNight: night, lastNight: night });
  let game = Object.assign(startGame(setup), { lives: 50 });
  const pilots = [0, 1, 2].map((seat) => createHuman(SKILLS.novice, seed, seat));
  const [seen, movedAt, roamedAt] = [new Set(), [], []];
  while (game.tick < ticks && !isOver(game)) {
    const before = {
      wisps: wispsOf(game).map(({ state }) => state),
      ghosts: game.ghosts.map(({ x, y }) => `${x} ${y}`),
    };
    NIGHTS_ENGINE.advance(
      game,
      pilots.map((pilot) => ({
        ...(oneIn(25) ? { dir: randomBelow(random, 4) } : pilot(game)),
        join: oneIn(600) ? 'hero' : undefined,
        leave: oneIn(500),
      })),
    );
    for (const { type } of game.events) seen.add(type);
    const isTrapped = game.ghosts.some(({ x, y, state }, i) => {
      const isResting = state === 'waiting' || state === 'perched';
      if (`${x} ${y}` !== before.ghosts[i] || isResting || state === 'reviving')
        movedAt[i] = game.clock;
      if (state === 'roaming' || isResting) roamedAt[i] = game.clock;
      return (
        game.clock - movedAt[i] > LONGEST.stillness || game.clock - roamedAt[i] > LONGEST.errand
      );
    });
    const isUnsaved = before.wisps.some(
      (state, i) => state === 'saved' && wispsOf(game)[i].state !== 'saved',
    );
    const fault = wispFaultIn(game) ?? (isTrapped && 'a ghost is trapped');
    if (fault || isUnsaved || wispsOf(game).length < before.wisps.length)
      throw new Error(
        `Night ${night}, seed ${seed}, tick ${game.tick}: ${fault || 'a wisp was lost'}`,
      );

    // What is saved has to pass as a save, and carry on the same.
    if (!oneIn(200)) continue;
    const state = NIGHTS_ENGINE.stateSchema.parse(NIGHTS_ENGINE.save(game));
    const misfit = Object.entries(NIGHTS_ENGINE.fit(game.plan, state)).find(([, fits]) => !fits);
    if (misfit)
      throw new Error(`Night ${night}, seed ${seed}, tick ${game.tick}: ${misfit[0]} does not fit`);
    game = NIGHTS_ENGINE.restore(game.course, state);
  }
  return [...seen];
}

const SPOILERS = [{ name: 'random' }, { name: 'still' }, { name: 'novice', habit: 'hasty' }];

/**
 * A minute of wandering, standing about and saving every wisp at once, and then experts take over. Lives
 * are no object: the question is whether anything that the night needs can be used up.
 */
export function canStillBeWon(night, seed, players) {
  const random = createRandom(seed);
  const roles = [0, 1, 2, 3].map((seat) => (seat < players ? 'hero' : null));
  const game = startGame(
    setupOf({ mode: 'arcade', seed, roles, firstNight: night, lastNight: night }),
  );
  const playUntil = (tick, { name, habit }) => {
    const pilots = game.heroes.map(({ seat }) =>
      PILOTS[name]({ mode: MODES.arcade, seed, seat, habit }),
    );
    while (game.tick < tick && !isOver(game)) {
      game.lives = 9;
      NIGHTS_ENGINE.advance(
        game,
        pilots.map((steer) => steer(game)),
      );
    }
  };
  while (game.tick < seconds(60) && !isOver(game))
    playUntil(game.tick + seconds(10), SPOILERS[randomBelow(random, SPOILERS.length)]);
  playUntil(seconds(900), { name: 'expert' });
  return game.phase === 'won';
}
