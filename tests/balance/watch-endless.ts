/** Plays runs of Endless by a pilot, and notes what happened. Loaded bundled, for speed. */
import { createHuman } from '../../renderer/bot/human/human';
import { SKILLS } from '../../renderer/bot/human/skills';
import { HAND } from '../../renderer/mechanics/cards/cards';
import { handOf, kindOf, treatsOf } from '../../renderer/mechanics/cards/deck';
import { CROSSROADS } from '../../renderer/mechanics/crossroads/crossroads';
import { actOf, LAST_NIGHT } from '../../renderer/modes/endless/acts';
import { ENDLESS } from '../../renderer/modes/endless/mode';
import { offerIn } from '../../renderer/modes/endless/offer';
import { withCards } from '../../renderer/modes/endless/pilot';
import { PICKS } from '../../renderer/rules/command';
import { seconds } from '../../renderer/rules/units';
import { isOver } from '../../renderer/rules/world';
import { sequelOf, startGame } from '../../renderer/runs/setup';
import { setupOf } from '../support/recordings';

export { KINDS } from '../../renderer/mechanics/cards/card';
export { TREAT_NAMES } from '../../renderer/mechanics/cards/deck';
export { HERO_NAMES } from '../../renderer/modes/endless/heroes';
export { LAST_MOON } from '../../renderer/modes/endless/moons';

const LONGEST_RUN = seconds(3600);

/** The game as it looks to someone who has no wish to finish the night. */
function withNoObjective(game) {
  const forget = (lures) => Object.assign(lures, { task: undefined, isExit: undefined });
  return { ...game, schedule: { ...game.schedule, lure: [...game.schedule.lure, forget] } };
}

/** `position` is the place that it always picks, or else the last. One who `dawdles` stays as long as it can. */
function play(setup, { skill = 'regular', aim, position, dawdles }) {
  const { seed } = setup;
  const game = startGame(setup);
  const human = createHuman(SKILLS[skill], seed, 0);
  const steer = withCards(dawdles ? (now) => human(withNoObjective(now)) : human, {
    seat: 0,
    seed,
    aim,
    lagTicks: SKILLS[skill].lagTicks,
  });
  const lastAct = { ticks: 0, frightened: 0 };
  while (!isOver(game) && game.tick < LONGEST_RUN) {
    const offered = position === undefined ? 0 : offerIn(game).length;
    const command = offered > 0 ? { action: PICKS[Math.min(position, offered - 1)] } : steer(game);
    ENDLESS.engine.advance(game, [command]);
    if (game.phase !== 'playing' || actOf(game.night) !== actOf(LAST_NIGHT)) continue;
    lastAct.ticks++;
    lastAct.frightened += Number(game.ghosts.some(({ frightened }) => frightened));
  }
  const { tick: ticks, night, phase: outcome } = game;
  const hand = handOf(HAND.of(game)).filter(kindOf);
  return {
    ticks,
    night,
    outcome,
    hand,
    lastAct,
    isOver: isOver(game),
    sequel: sequelOf(setup, game),
  };
}

export function watchRun({ seed, options, ...way }) {
  return play(setupOf({ mode: 'endless', seed, options }), way);
}

/** Goes on from a win, with its own hand or else with treats of one kind, all improved as far as they go. */
export function watchSequel({ sequel }, { kind, ...way } = {}) {
  const { slots } = CROSSROADS.usual;
  const first = sequel.seed % (treatsOf(kind ?? 'halo').length - slots + 1);
  const best =
    kind &&
    Object.fromEntries(
      treatsOf(kind)
        .slice(first, first + slots)
        .map((it) => [it, 3]),
    );
  return play(
    setupOf({ ...sequel, carried: { ...sequel.carried, ...(best && { kit: best }) } }),
    way,
  );
}
