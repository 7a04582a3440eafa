/** Plays Endless by a pilot, from any hand, and notes what happened. Loaded bundled, for speed. */
import { SKILLS } from '../../renderer/bot/human/skills';
import { gridDistance, tilesOfKind } from '../../renderer/maze/maze';
import { HUNTER } from '../../renderer/mechanics/hunter/hunter';
import { WISPS } from '../../renderer/mechanics/wisps/wisps';
import { ENDLESS } from '../../renderer/modes/endless/mode';
import { isDangerous } from '../../renderer/rules/collisions';
import { centreOf } from '../../renderer/rules/movement';
import { isChaseWave, squaredDistance, targetOf } from '../../renderer/rules/targets';
import { seconds, STEPS_PER_TILE } from '../../renderer/rules/units';
import { hasPumpkin, isOver } from '../../renderer/rules/world';
import { startWithHand } from '../support/endless';

export { CARD_NAMES, isTrick, PAIRS } from '../../renderer/mechanics/cards/deck';

const LONGEST_RUN = seconds(3600);
const CLOSE = 30;

function play({ seed, hand = [], firstNight = 1, lastNight = Infinity }, see?) {
  const course = { ...ENDLESS.courseFor({ seed, difficulty: 'normal' }), lastNight };
  const game = startWithHand(course, { seed, firstNight }, hand);
  const steer = ENDLESS.createHuman(SKILLS.regular, seed, 0);
  while (!isOver(game) && game.tick < LONGEST_RUN) {
    ENDLESS.engine.advance(game, [steer(game)]);
    see?.(game);
  }
  return game;
}

/** A whole run, picking at random. */
export function watchRun(options) {
  const game = play(options);
  return { ticks: game.tick, night: game.night, score: game.score, isOver: isOver(game) };
}

/** One night with that hand: how many events of each type, and totals over its ticks of play. */
export function watchNight({ night, ...options }) {
  const seen = {};
  const add = (name, amount) => (seen[name] = (seen[name] ?? 0) + Number(amount));
  const places = new WeakMap();
  const stepsOf = (actor) => {
    const steps = gridDistance(places.get(actor) ?? actor, actor);
    places.set(actor, { x: actor.x, y: actor.y });
    // Any more is a tunnel or a passage.
    return steps < STEPS_PER_TILE ? steps : 0;
  };
  let counted = 0;
  const game = play({ ...options, firstNight: night, lastNight: night }, (now) => {
    const [hero] = now.heroes;
    const isNear = (at, reach) => squaredDistance(at, hero) <= reach ** 2;
    for (const event of now.events) {
      add(event.type, 1);
      if (event.type === 'ghost-bitten') add('farBites', !isNear(event.at, STEPS_PER_TILE));
      if (event.type === 'wisp-woke') add('farWakes', !isNear(event.at, STEPS_PER_TILE));
      if (event.type === 'sweet-eaten')
        add('farSweets', !isNear(centreOf(now.board.maze, event.tile), STEPS_PER_TILE));
    }
    if (now.clock === counted) return;
    counted = now.clock;
    const dangers = now.ghosts.filter(isDangerous);
    add('heroSteps', stepsOf(hero));
    for (const ghost of now.ghosts) {
      const steps = stepsOf(ghost);
      if (!dangers.includes(ghost)) continue;
      add('ghostSteps', steps);
      const target = targetOf(now, ghost);
      add('aimsAtHero', isChaseWave(now) && target && isNear(target, CLOSE));
    }
    add('dangers', dangers.length);
    add('ghosts', now.ghosts.filter(({ state }) => state !== 'waiting').length);
    add('chased', isChaseWave(now) && dangers.length);
    add('blind', isChaseWave(now) && dangers.filter(({ orders }) => orders).length);
    add('hunted', HUNTER.of(now).state.hunter !== null);
    add('fright', now.clock < now.frightEndsAt);
    add('pumpkins', tilesOfKind(now.board.maze, 'o').filter((it) => hasPumpkin(now, it)).length);
    const { wisps } = WISPS.of(now).state;
    add('captives', wisps.filter(({ state }) => state === 'stolen').length);
  });
  const eaten = 1 - game.sweetsLeft / game.sweetsAtStart;
  return { ...seen, clock: game.clock, score: game.score, eaten };
}
