/**
 * Small lost spirits. Touch one and it follows; the line multiplies sweets, until saved or stolen. Each
 * sits a fixed number of steps back along its leader's trail, so a line needs no steering of its own.
 */
import { landmarks } from '../../maze/landmarks';
import { TILE } from '../../maze/maze';
import { MAX_PLAYERS } from '../../rules/command';
import { defineMechanic } from '../../rules/mechanic';
import { isInside } from '../../rules/schema';
import { GHOST_KINDS } from '../../rules/targets';
import { seconds } from '../../rules/units';
import type { World } from '../../rules/world';
import { dropOrphanedLines, followLeaders, gatherLines } from './leading';
import { bedsTaken, lengthOfLine, multiplierOf, sleepingWispAt } from './lines';
import { advancePours, beginPour } from './pouring';
import { wispState, wispTuning } from './state';
import { placeOfCrumb } from './trail';

export const WISPS = defineMechanic({
  id: 'wisps',
  tiles: [TILE.wisp],
  tuning: wispTuning,
  usual: {
    spacing: 7,
    perMultiple: 4,
    pourTicks: 4,
    savePoints: 20,
    frightPerWisp: seconds(0.2),
    surgeFrom: 12,
    surgeTicks: seconds(0.35),
    slipTicks: seconds(1),
    slipsToBed: false,
    areSavedAtEnd: true,
  },
  state: {
    schema: wispState,
    atDusk: (world) => ({
      wisps: landmarks(world.board.maze, TILE.wisp).map((tile) => sleepingWispAt(world, tile)),
      lines: [],
      pours: [],
    }),
  },
  fit({ plan: { maze }, saved, state: { wisps, lines, pours } }) {
    const files = [...lines, ...pours];
    const led = wisps.flatMap((it, member) =>
      it.state === 'following' || it.state === 'stolen' ? member : [],
    );
    const members = files.flatMap((it) => it.members).sort((a, b) => a - b);
    return {
      wisps: wisps.every((it) => isInside(maze, it)),
      lines:
        members.join() === led.join() &&
        files.every(({ trail }) => trail.every((crumb) => isInside(maze, placeOfCrumb(crumb)))) &&
        lines.every(
          ({ leader, id }) => id < (leader === 'hero' ? MAX_PLAYERS : saved.ghosts.length),
        ),
      pours: pours.every(({ into }) => isInside(maze, into)),
    };
  },

  on: {
    atLineUp: gatherLines,
    afterMoves: followLeaders,
    onCleared(self, exit) {
      if (!self.tuning.areSavedAtEnd) return;
      for (const hero of self.world.heroes) beginPour(self, hero, exit ?? { x: hero.x, y: hero.y });
    },
    afterTick(self) {
      dropOrphanedLines(self);
      if (self.state.pours.length > 0) advancePours(self);
    },

    show({ state }, { laden }) {
      for (const { leader, id } of state.lines) if (leader === 'ghost') laden.push(id);
    },
    lure(self, lures, { seat }) {
      const { wisps, lines } = self.state;
      if (wisps.length === 0) return;
      const isRobbed = lines.some(
        ({ leader, id }) =>
          leader === 'ghost' && !GHOST_KINDS[self.world.ghosts[id]!.kind].isFearless,
      );
      lures.cargo = { lying: bedsTaken(self), carried: lengthOfLine(self, seat), isRobbed };
    },
  },

  snapshot: (self) => ({
    wisps: self.state.wisps.map((wisp) => ({ ...wisp })),
    multiplier: Math.max(...self.world.heroes.map(({ seat }) => multiplierOf(self, seat))),
  }),
});

export function isPouring(world: World): boolean {
  return (WISPS.in(world)?.state.pours.length ?? 0) > 0;
}
