/** Runs of Endless that are as a test wants them, without all the play that it would take to get there. */
import { strFromU8 } from 'fflate';
import { FIRST_LOOKS } from '../../renderer/art/wardrobe';
import { HAND } from '../../renderer/mechanics/cards/cards';
import { CHRONICLE } from '../../renderer/mechanics/chronicle/chronicle';
import { CROSSROADS } from '../../renderer/mechanics/crossroads/crossroads';
import { EARNED_LIVES } from '../../renderer/mechanics/earned-lives/earned-lives';
import { PURSE } from '../../renderer/mechanics/purse/purse';
import { LAST_NIGHT } from '../../renderer/modes/endless/acts';
import { ENDLESS } from '../../renderer/modes/endless/mode';
import { planAt } from '../../renderer/modes/endless/nights';
import { offerIn } from '../../renderer/modes/endless/offer';
import { hitHero } from '../../renderer/rules/collisions';
import { PICKS } from '../../renderer/rules/command';
import { clearNight } from '../../renderer/rules/tick';
import { isOver } from '../../renderer/rules/world';
import { newRecording, Recorder } from '../../renderer/runs/recording';
import { formatReplay } from '../../renderer/runs/replay-file';
import { courseFor } from '../../renderer/runs/setup';
import { setupOf } from './recordings';

/** A real run begins with no card. `levels` are by card, and may name the hero's Special. */
export function startWithHand(course, opening, hand, levels = {}) {
  const dealt = { ...Object.fromEntries(hand.map((name) => [name, 1])), ...levels };
  const plan = (night, before) =>
    HAND.tuned(course.plan(night, before), (usual) =>
      night === (opening.firstNight ?? 1) ? { dealt: { ...usual.dealt, ...dealt } } : {},
    );
  return ENDLESS.engine.start({ ...course, plan }, opening);
}

export const stopIn = (game) =>
  ENDLESS.awaitsChoice(game) ? CROSSROADS.of(game).state.stops[0] : undefined;

/** The commands that pick the first on offer that is so. */
export function picking(game, isWanted) {
  const place = offerIn(game).findIndex(isWanted);
  if (place < 0) throw new Error(`It is not among ${JSON.stringify(offerIn(game))}`);
  return [{ action: PICKS[place] }];
}

const REWARD_FOR = { improvement: { improvements: 1 }, pedlar: { hasPedlar: true } };

/** The run's own course, but that the road to that night is changed. */
function divertedCourse(setup, night, changes, stop) {
  const usual = courseFor(setup);
  const plan = (tonight, before) => {
    const planned = usual.plan(tonight, before);
    if (tonight !== night || !(changes || REWARD_FOR[stop])) return planned;
    const road = { ...CROSSROADS.tuningIn(planned).road, ...changes };
    road.reward = { ...REWARD_FOR[stop], ...road.reward };
    if (before) CROSSROADS.of(before).state.path.splice(-1, 1, road);
    return planAt(road, setup);
  };
  return { ...usual, plan };
}

/** The lives that it would have earned are not given. */
function setScore(game, score) {
  const { tuning, state } = EARNED_LIVES.of(game);
  game.score = game.players[0].score = score;
  state.passed = tuning.marks.filter((it) => it <= score).length;
}

function loseLastLife(game, recorder) {
  while (game.phase !== 'playing') recorder.advance(game, []);
  game.lives = 1;
  for (const hero of game.heroes) {
    Object.assign(hero, { isTough: false, safeUntil: 0 });
    hitHero(game, hero, 'ghost');
  }
  CHRONICLE.on.answer(CHRONICLE.of(game));
}

/**
 * A run in which the bot plays until `isDone`: by default, until something is offered. The rest of the
 * first argument goes into its set-up, such as `seed`, `roles`, `options` and `firstNight`.
 *
 * - `hand` and `levels` are held from the start, and no other card is taken on the way.
 * - `night` is reached by clearing the earlier ones at once. With no `hand`, the bot chooses between them.
 * - `road` changes the road to that night. `lives` and `score` are as it begins, and `purse` too, or else at the `stop`.
 * - `stop` clears that night too, and waits at `'prize'`, `'improvement'`, `'pedlar'` or `'roads'`.
 * - `ending` leaves it in the fanfare before it is `'won'`, or the last catch before it is `'lost'`.
 *
 * A run that has taken any of these short cuts can be carried on, but is not vouched for.
 */
export function recordRun(wishes = {}, isDone?) {
  const { hand, levels, night: asked, road, purse, lives, score, stop, ending, ...rest } = wishes;
  const setup = setupOf({ mode: 'endless', ...rest });
  const night = asked ?? (ending === 'won' ? LAST_NIGHT : setup.firstNight);
  const game = startWithHand(divertedCourse(setup, night, road, stop), setup, hand ?? [], levels);
  const recorder = new Recorder(newRecording(game, { setup, looks: FIRST_LOOKS }));
  const bots = game.heroes.map(({ seat }) => ENDLESS.createBot(seat));
  const asBots = () => bots.map((bot) => bot(game));
  const passing = () => picking(game, ({ type }) => type === 'pass' || type === 'road');
  const hurryUntil = (isThere, choose) => {
    while (!isThere() && !isOver(game)) {
      if (game.phase !== 'cleared') clearNight(game);
      recorder.advance(game, ENDLESS.awaitsChoice(game) ? choose() : []);
    }
  };

  hurryUntil(() => game.night === night, hand ? passing : asBots);
  if (score !== undefined) setScore(game, score);
  if (lives !== undefined) game.lives = lives;
  if (stop) hurryUntil(() => stopIn(game) === stop, passing);
  if (purse !== undefined) PURSE.of(game).state.wisps = purse;
  if (ending === 'won') clearNight(game);
  if (ending === 'lost') loseLastLife(game, recorder);

  const isThere = isDone ?? (ending ? () => true : ENDLESS.awaitsChoice);
  while (!isThere(game) && !isOver(game)) recorder.advance(game, asBots());
  const recording = recorder.upTo(game);
  // A state that was stored on this very tick may be from before a short cut.
  recording.states.splice(-1, 1, ENDLESS.engine.save(game));
  return { game, recorder, recording };
}

/** The same, as a game that has been put down. */
export function savedRun(...run) {
  return { id: 'saved-run', save: strFromU8(formatReplay(recordRun(...run).recording)) };
}
