/** Plays single nights of Rooftops by a pilot and notes what happened. Loaded bundled, for speed. */
import { SKILLS } from '../../renderer/bot/human/skills';
import { medalsOf } from '../../renderer/contract/medals';
import { ROOFTOPS } from '../../renderer/modes/rooftops/mode';
import { seconds } from '../../renderer/rules/units';
import { isOver } from '../../renderer/rules/world';
import { startGame } from '../../renderer/runs/setup';
import { setupOf } from '../support/recordings';
import { withStrolls } from './opening';

const LONGEST_NIGHT = seconds(300);

/** `clock` is in ticks of play. */
export function watchRoofs({ night, seed, build, difficulty = 'normal', pilot = 'regular' }) {
  const nights = { firstNight: night, lastNight: night };
  const builds = Array(4).fill(build);
  const game = startGame(setupOf({ mode: 'rooftops', seed, difficulty, builds, ...nights }));
  const steer = withStrolls(ROOFTOPS.createHuman(SKILLS[pilot], seed, 0), seed, 0);
  const tallier = ROOFTOPS.keepTally(game);
  const notes = { deaths: 0, maulings: 0, pouncesLanded: 0 };
  let tally = null;
  while (!isOver(game) && game.tick < LONGEST_NIGHT) {
    ROOFTOPS.engine.advance(game, [steer(game)]);
    tally = tallier.see(game);
    const eventOf = (wanted) => game.events.find(({ type }) => type === wanted);
    const caught = eventOf('hero-caught');
    if (!caught) continue;
    notes.deaths++;
    notes.maulings += Number(caught.by === 'hunter');
    notes.pouncesLanded += Number(eventOf('hunter-landed') !== undefined);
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
