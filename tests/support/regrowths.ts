/** Regrowths as fast as the rules allow, under random players, each checked by the documented moves. */
import { PILOTS } from '../../renderer/bot/pilots';
import { DX, DY } from '../../renderer/maze/direction';
import { BELLS } from '../../renderer/mechanics/bells/bells';
import { MIDNIGHT } from '../../renderer/mechanics/midnight/midnight';
import { REGROWING } from '../../renderer/mechanics/quarters/quarters';
import { dailyCourse, planOf } from '../../renderer/modes/witching/courses';
import { WITCHING } from '../../renderer/modes/witching/mode';
import { seconds } from '../../renderer/rules/units';
import { isOver } from '../../renderer/rules/world';
import { legalMoves } from './contract-moves';
import { actorsOffTheLanes, GHOSTLY, tilesUnder } from './lanes';
import { wispFaultIn } from './wisps';

const HURRIED = new Map([
  [BELLS, { everyTicks: seconds(8) }],
  [MIDNIGHT, { hourTicks: seconds(40), frenzyTicks: seconds(4) }],
  [
    REGROWING,
    {
      lastSweets: 256,
      crumbleTicks: seconds(0.7),
      frenzyCrumbleTicks: seconds(0.5),
      patienceTicks: seconds(0.3),
    },
  ],
]);

/** By tile, the steps from the nearest start along those links. */
function stepsAlong(links, starts) {
  const steps = new Map(starts.map((tile) => [tile, 0]));
  for (const [tile, count] of steps)
    for (const next of links[tile]) if (!steps.has(next)) steps.set(next, count + 1);
  return steps;
}

function survey(maze) {
  const marks = [...maze.tiles];
  const [onward, back] = [marks.map(() => []), marks.map(() => [])];
  marks.forEach((_, from) => {
    for (const [to] of legalMoves(maze, from, GHOSTLY)) {
      onward[from].push(to);
      back[to].push(from);
    }
  });
  const tilesOf = (kinds) => marks.flatMap((mark, tile) => (kinds.includes(mark) ? tile : []));
  // The crypt has one door, so it is no short cut between any two other tiles.
  const ground = marks.length - tilesOf('#').length;
  return {
    isConnected: [onward, back].every((links) => stepsAlong(links, tilesOf('P')).size === ground),
    stepsHome: stepsAlong(back, tilesOf('G')),
  };
}

/** With one to four players, on the Daily's courses from `firstSeed` on. */
export function checkRegrowths(least, firstSeed = 1) {
  const seen = { regrowths: 0, stepsOfEyes: 0, inWalls: 0, cutOff: 0, detours: 0 };
  for (let seed = firstSeed; seen.regrowths < least; seed++) {
    let plan = planOf(dailyCourse(seed), 'normal');
    for (const [mechanic, changes] of HURRIED) plan = mechanic.tuned(plan, () => changes);
    const roles = Array(1 + (seed % 4)).fill('hero');
    const game = WITCHING.engine.start({ lastNight: 1, plan: () => plan }, { seed, roles });
    const pilots = roles.map((_, seat) => PILOTS.random({ seed, seat }));
    const goals = new Map();
    let { stepsHome } = survey(plan.maze);

    while (!isOver(game)) {
      WITCHING.engine.advance(
        game,
        pilots.map((pilot) => pilot(game)),
      );
      const { maze } = game.board;
      if (game.events.some(({ type }) => type === 'tiles-changed')) {
        const found = survey(maze);
        stepsHome = found.stepsHome;
        seen.regrowths += game.events.filter(({ type }) => type === 'quarter-regrown').length;
        seen.cutOff += Number(!found.isConnected);
        seen.inWalls += actorsOffTheLanes(game).length + Number(wispFaultIn(game) !== undefined);
        goals.clear();
      }
      for (const ghost of game.ghosts) {
        const step = {
          x: ghost.x + DX[ghost.dir] + 10 * maze.width,
          y: ghost.y + DY[ghost.dir] + 10 * maze.height,
        };
        const goal = tilesUnder(maze, step)[Number(DX[ghost.dir] + DY[ghost.dir] > 0)];
        const before = goals.get(ghost);
        goals.set(ghost, ghost.state === 'eyes' ? goal : undefined);
        if (ghost.state !== 'eyes' || before === undefined || before === goal) continue;
        seen.stepsOfEyes++;
        seen.detours += Number(stepsHome.get(goal) !== stepsHome.get(before) - 1);
      }
    }
  }
  return seen;
}
