/** Nights of Endless with random hands, heroes and parties, checked as they go. */
import { dequal } from 'dequal/lite';
import { PILOTS } from '../../renderer/bot/pilots';
import { shuffled } from '../../renderer/maze/generator/shuffled';
import { createRandom, pick, randomBelow, scramble } from '../../renderer/maze/random';
import { KINDS, MOST_LEVEL } from '../../renderer/mechanics/cards/card';
import { HAND } from '../../renderer/mechanics/cards/cards';
import { kindOf, TREAT_NAMES, treatsOf } from '../../renderer/mechanics/cards/deck';
import { CROSSROADS } from '../../renderer/mechanics/crossroads/crossroads';
import { ERRANDS, PLACES } from '../../renderer/maze/generator/town/order';
import { STALKERS } from '../../renderer/mechanics/crossroads/state';
import { PURSE } from '../../renderer/mechanics/purse/purse';
import { LAST_NIGHT } from '../../renderer/modes/endless/acts';
import { HEROES } from '../../renderer/modes/endless/heroes';
import { ENDLESS } from '../../renderer/modes/endless/mode';
import { offerIn } from '../../renderer/modes/endless/offer';
import { HARDSHIPS } from '../../renderer/modes/endless/roads';
import { PICKS, SPECIAL } from '../../renderer/rules/command';
import { clearNight } from '../../renderer/rules/tick';
import { DIFFICULTIES, EXTRA_LIFE_SCORE } from '../../renderer/rules/tuning';
import { seconds } from '../../renderer/rules/units';
import { isOver } from '../../renderer/rules/world';
import { anyOptions, faultIn, refusedPartOf } from '../soak/games';
import { recordRun } from '../support/endless';

const { engine } = ENDLESS;
const TOWNS = PLACES.filter((it) => it !== 'hallows');

/** Every errand, and every keeper. Seeds take them in turn. */
export const TASKS = [
  ...ERRANDS.filter((it) => it !== 'keeper').map((errand) => ({ errand })),
  ...PLACES.map((place) => ({ errand: 'keeper', place })),
];

/** Half of the hands lean to one kind, as a player's does. */
function anyRun(random, seed, players) {
  const below = (bound) => randomBelow(random, bound);
  const kin = below(2) === 0 ? shuffled(random, treatsOf(pick(random, KINDS))).slice(0, 4) : [];
  const treats = [...new Set([...kin, ...shuffled(random, TREAT_NAMES)])];
  const held = treats.slice(0, CROSSROADS.usual.slots);
  const options = anyOptions(random, ENDLESS.offer.options);
  const improved = [...held, HEROES[options.hero].special];
  const task = TASKS[seed % TASKS.length];
  const perils = { stalker: pick(random, STALKERS), hardship: pick(random, HARDSHIPS) };
  return {
    seed,
    options,
    difficulty: pick(random, DIFFICULTIES),
    firstNight: 1 + below(LAST_NIGHT + 2),
    roles: [0, 1, 2, 3].map((seat) => (seat < players ? 'hero' : null)),
    hand: [...held, ...shuffled(random, HARDSHIPS).slice(0, below(3))],
    levels: Object.fromEntries(improved.map((name) => [name, 1 + below(MOST_LEVEL)])),
    purse: below(1000),
    // The life that any game gives for its first points is the core's, and has its own rules.
    score: EXTRA_LIFE_SCORE,
    road: {
      place: pick(random, TOWNS),
      stalker: undefined,
      hardship: undefined,
      ...(task.errand !== 'keeper' && below(2) === 0 && perils),
      ...task,
      reward: { improvements: 1, hasPedlar: true },
    },
  };
}

function brokenRuleIn(game, before) {
  const [{ tuning, state }, { hand }] = [PURSE.of(game), HAND.of(game).state];
  if (state.wisps < 0) return 'the purse is in debt';
  if (state.tonight > tuning.mostANight) return 'the night has added too much to the purse';
  if (hand.filter(kindOf).length > CROSSROADS.of(game).tuning.slots) return 'a treat has no slot';
  if (before.lives === 0 && game.lives > 0) return 'a life came back from none';
  return faultIn(game, before);
}

/** As from a save, which holds the plan of its night. */
function restored(game) {
  const { course, night, plan } = game;
  const state = engine.stateSchema.parse(JSON.parse(JSON.stringify(engine.save(game))));
  const planOf = (next, before) => (next === night ? plan : course.plan(next, before));
  return engine.restore({ ...course, plan: planOf }, state);
}

/**
 * Plays so many ticks of one night, with players coming and going, and then picks at random all the way
 * into the next. A twin that is restored now and then has to keep in step. Returns the first fault.
 */
export function faultInRandomNight(seed, ticks) {
  const random = createRandom(scramble(seed));
  const oneIn = (count) => randomBelow(random, count) === 0;
  const run = anyRun(random, seed, 1 + randomBelow(random, 4));
  const { game } = recordRun(run, () => true);
  const pilots = [0, 1, 2, 3].map((seat) =>
    PILOTS[seat === 0 || oneIn(4) ? 'bot' : 'random']({ seed, seat, mode: ENDLESS }),
  );
  const whims = () => ({
    ...(oneIn(1500) && { join: 'hero' }),
    ...(oneIn(3000) && { leave: true }),
    ...(oneIn(200) && { action: SPECIAL }),
  });
  const anyPick = () => [{ action: PICKS[randomBelow(random, offerIn(game).length + 1)] }];
  let [twin, end] = [restored(game), Infinity];

  while (!isOver(game) && game.tick < end) {
    if (game.night > run.firstNight) end = Math.min(end, game.tick + seconds(3));
    else if (game.tick >= ticks && game.phase === 'playing') [game, twin].forEach(clearNight);
    const { tick, score, lives } = game;
    const isChoosing = ENDLESS.awaitsChoice(game);
    const commands = isChoosing ? anyPick() : pilots.map((it) => ({ ...it(game), ...whims() }));
    for (const it of [game, twin]) engine.advance(it, commands);
    let fault = brokenRuleIn(game, { tick, score, lives });
    if (!fault && (isChoosing || oneIn(200) || game.tick === end)) {
      const refused = refusedPartOf(game, engine);
      if (refused) fault = `a save would be refused for its ${refused}`;
      else if (!dequal(engine.save(twin), engine.save(game))) fault = 'a restored game strayed';
      else twin = restored(game);
    }
    if (fault) return `At tick ${game.tick} ${fault}: ${JSON.stringify(run)}`;
  }
}

/** Whether a bot that nothing can hurt does the night's errand in so long. If not, says what it held. */
export function unfinishedRandomNight(seed, ticks) {
  const run = anyRun(createRandom(scramble(seed)), seed, 1);
  const { game } = recordRun({ ...run, difficulty: 'normal' }, () => true);
  const bot = ENDLESS.createBot(0);
  while (game.phase !== 'cleared' && game.tick < ticks) {
    game.lives = 3;
    game.heroes[0].safeUntil = game.clock + 2;
    engine.advance(game, [bot(game)]);
  }
  return game.phase === 'cleared' ? undefined : JSON.stringify(run);
}
