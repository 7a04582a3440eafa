/** Random and bot play over every mode, party and kind of maze, checked as it goes. */
import { PILOTS } from '../../renderer/bot/pilots';
import { FEATURES, LONGEST_DRESSED_SIDE, mazeFrom } from '../../renderer/maze/generator/recipe';
import { createRandom, pick, randomBelow } from '../../renderer/maze/random';
import { CARD_NAMES } from '../../renderer/mechanics/cards/deck';
import { ARCADE_MAZES } from '../../renderer/modes/arcade/nights';
import { MODE_NAMES, MODES } from '../../renderer/modes/registry';
import { clearNight } from '../../renderer/rules/tick';
import { DIFFICULTIES } from '../../renderer/rules/tuning';
import { seconds } from '../../renderer/rules/units';
import { isOver } from '../../renderer/rules/world';
import { courseFor, startGame } from '../../renderer/runs/setup';
import { mechanicsBesides } from '../support/coverage';
import { startWithHand } from '../support/endless';
import { actorsOffTheLanes } from '../support/lanes';
import { wispFaultIn } from '../support/wisps';

const LONGEST_GAME = seconds(240);
const LONGEST_FREEZE = seconds(3);
/** No ghost's way into or out of a crypt takes this long. */
const LONGEST_ERRAND = seconds(90);

function anySetup(random, mode) {
  const below = (bound) => randomBelow(random, bound);
  const seed = below(2 ** 31);
  const { offer } = MODES[mode];
  const players = Math.max(offer.fewestPlayers ?? 1, 1 + below(4));
  const isGenerated = offer.takesMaze && below(2) === 0;
  const lastNight = Math.min(
    40,
    MODES[mode].courseFor({ firstNight: offer.nights.at(-1) }).lastNight,
  );
  return {
    mode,
    seed,
    difficulty: pick(random, DIFFICULTIES),
    firstNight: isGenerated ? 1 : 1 + below(lastNight),
    roles: [0, 1, 2, 3].map((seat) =>
      seat >= players ? null : offer.roles[seat % offer.roles.length],
    ),
    builds: [0, 1, 2, 3].map(() => pick(random, offer.builds)),
    options: offer.options && anyOptions(random, offer.options),
    maze: isGenerated ? anyMaze(below, seed, offer) : undefined,
  };
}

export function anyOptions(random, offered) {
  return Object.fromEntries(
    Object.entries(offered).map(([name, all]) => [name, pick(random, all)]),
  );
}

/** Any that the workshop could hand to that mode: generated, or a copy of one of October's. */
function anyMaze(below, seed, offer) {
  const [width, height] = [19 + below(60), 13 + below(30)];
  const isPlain = width > LONGEST_DRESSED_SIDE || below(4) === 0;
  const features = isPlain ? [] : FEATURES.filter(() => below(2) === 0);
  const maze =
    below(4) === 0
      ? ARCADE_MAZES[below(ARCADE_MAZES.length)]
      : mazeFrom({ seed, width, height, features });
  return offer.faultIn?.(maze) ? anyMaze(below, seed, offer) : maze;
}

/** Such players would seldom live to hold many cards, so they are dealt some. */
function anyStart(random, setup) {
  if (setup.mode !== 'endless') return startGame(setup);
  const hand = CARD_NAMES.filter(() => randomBelow(random, 2) === 0);
  return startWithHand(courseFor(setup), setup, hand);
}

/** The checks on files have to let through whatever the game can come to. */
export function refusedPartOf(game, engine) {
  const state = engine.save(game);
  const fit = engine.fit(game.plan, state);
  const { error } = engine.stateSchema.safeParse(state);
  return error?.issues[0].path.join('.') ?? Object.keys(fit).find((field) => !fit[field]);
}

export function faultIn(game, before) {
  if (game.tick !== before.tick + 1) return 'the tick did not advance';
  if (game.score < before.score || game.lives < 0) return 'a score fell, or lives went below 0';
  if (game.heroes.length === 0) return 'there is no hero';
  if (game.phase !== 'playing' && game.tick - game.phaseStartedAt > LONGEST_FREEZE)
    return 'a freeze never ended';
  if (actorsOffTheLanes(game).length > 0) return 'someone is off the lanes';
  const mustMove = ({ state, seat }) =>
    state === 'roaming' ? seat === null : ['eyes', 'leaving'].includes(state);
  if (game.ghosts.some((ghost) => mustMove(ghost) && ghost.effort === 0)) return 'a ghost is stuck';
  if (game.tick % 10 === 0 && wispFaultIn(game)) return wispFaultIn(game);
  if (game.stock && Object.values(game.stock).some((amount) => amount < 0))
    return 'a stock is negative';
  if (
    game.tick % 600 === 0 &&
    game.food.filter((food) => food === '.').length !== game.sweetsLeft
  ) {
    return 'the sweets are miscounted';
  }
}

/** Throws at the first broken invariant. Counts the games of each mode, and names the mechanics that none had. */
export function soak(ticks, seed) {
  const random = createRandom(seed);
  const oneIn = (count) => randomBelow(random, count) === 0;
  const played = Object.fromEntries(MODE_NAMES.map((mode) => [mode, 0]));
  const met = new Set();
  let choices = 0;
  for (let left = ticks, round = 0; left > 0; round++) {
    const setup = anySetup(random, MODE_NAMES[round % MODE_NAMES.length]);
    const mode = MODES[setup.mode];
    const { engine, offer } = mode;
    const game = anyStart(random, setup);
    const pilots = setup.roles.map((role, seat) =>
      PILOTS[role === 'hero' && oneIn(3) ? 'bot' : 'random']({ seed: setup.seed, seat, mode }),
    );
    const whims = () => ({
      ...(oneIn(2000) && { join: pick(random, offer.roles) }),
      ...(oneIn(6000) && { leave: true }),
      ...(oneIn(300) && { action: pick(random, [undefined, ...engine.actions]), descends: true }),
    });
    const errandSince = new WeakMap();

    for (; !isOver(game) && game.tick < LONGEST_GAME && left > 0; left--) {
      // Nor would they often win a night, and come to the choices that follow it.
      if (mode.awaitsChoice && game.phase === 'playing' && oneIn(900)) clearNight(game);
      if (mode.awaitsChoice?.(game)) choices++;
      if (game.tick % 100 === 0) for (const id in game.active) met.add(id);
      const before = { tick: game.tick, score: game.score };
      engine.advance(
        game,
        pilots.map((pilot) => ({ ...pilot(game), ...whims() })),
      );
      for (const ghost of game.ghosts) {
        if (!errandSince.has(ghost) || !['eyes', 'leaving', 'reviving'].includes(ghost.state))
          errandSince.set(ghost, game.clock);
      }
      const isLate = game.ghosts.some(
        (ghost) => game.clock - errandSince.get(ghost) > LONGEST_ERRAND,
      );
      const refused = game.tick % 499 === 0 && refusedPartOf(game, engine);
      const fault =
        faultIn(game, before) ??
        (refused ? `a save would be refused for its ${refused}` : null) ??
        (isLate && 'a ghost never got home, or out');
      if (fault)
        throw new Error(
          `At tick ${game.tick} ${fault}: ${JSON.stringify({ ...setup, maze: setup.maze?.name })}`,
        );
    }
    played[setup.mode]++;
  }
  return { played, choices, unplayed: mechanicsBesides(met) };
}
