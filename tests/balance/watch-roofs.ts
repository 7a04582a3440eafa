/** Plays single nights of Rooftops by a pilot and notes what happened. Loaded bundled, for speed. */
import { createHuman } from '../../renderer/bot/human/human';
import { SKILLS } from '../../renderer/bot/human/skills';
import { medalsOf } from '../../renderer/contract/medals';
import { ROOFTOPS } from '../../renderer/modes/rooftops/mode';
import { isDangerous, touches } from '../../renderer/rules/collisions';
import { advanceNights } from '../../renderer/rules/nights/game';
import { seconds } from '../../renderer/rules/units';
import { isOver } from '../../renderer/rules/world';
import { startGame } from '../../renderer/runs/setup';
import { setupOf } from '../support/recordings';

const LONGEST_NIGHT = seconds(300);

/** `clock` is in ticks of play. A death is the hunter's if no ghost is touching the hero. */
export function watchRoofs({ night, seed, build, difficulty = 'normal', pilot = 'regular' }) {
  const nights = { firstNight: night, lastNight: night };
  const builds = Array(4).fill(build);
  const game = startGame(setupOf({ mode: 'rooftops', seed, difficulty, builds, ...nights }));
  const steer = createHuman(SKILLS[pilot], seed, 0);
  const tallier = ROOFTOPS.keepTally(game);
  const notes = { deaths: 0, maulings: 0, pouncesLanded: 0 };
  let tally = null;
  while (!isOver(game) && game.tick < LONGEST_NIGHT) {
    advanceNights(game, [steer(game)]);
    tally = tallier.see(game);
    const count = (wanted) => game.events.filter(({ type }) => type === wanted).length;
    if (count('hero-caught') === 0) continue;
    const isGhosts = game.ghosts.some(
      (ghost) => isDangerous(ghost) && touches(game, { ...game.heroes[0], caughtAt: null }, ghost),
    );
    notes.deaths++;
    notes.maulings += Number(!isGhosts);
    notes.pouncesLanded += count('hunter-landed');
  }
  const { phase, clock, score } = game;
  return {
    ...notes,
    isCleared: phase === 'won',
    clock,
    score,
    medals: tally ? medalsOf(tally) : [],
  };
}
