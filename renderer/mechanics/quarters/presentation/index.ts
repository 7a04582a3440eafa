import { middleOf, type Point } from '../../../maze/maze';
import { GOLD, WHITE, type Effects } from '../../../view/effects';
import { easeOut } from '../../../view/frame';
import { defineShowing } from '../../presentation/showing';
import { REGROWING } from '../quarters';
import { drawCrumbling, rebuild } from './masonry';

const HOP_SECONDS = 0.3;

export const QUARTERS_SHOWING = defineShowing(REGROWING, {
  drawBeneath: drawCrumbling,
  answer(effects, self, event, at) {
    const { maze } = self.world.board;
    switch (event.type) {
      case 'quarter-cleared':
        // Whatever else clears it shows that in its own way.
        if (self.tuning.lastSweets === null) return;
        effects.ring(at, GOLD, 5);
        return effects.float(at, String(event.points), GOLD, 0.9);
      case 'sweets-gathered':
        return event.from.forEach((tile, i) => {
          const to = event.trail[Math.floor((i * event.trail.length) / event.from.length)];
          hop(effects, middleOf(maze, tile), to === undefined ? at : middleOf(maze, to));
        });
      case 'quarter-regrown':
        return rebuild(effects, self, event.quarter);
      case 'ghost-buried':
        effects.burst(at, WHITE, 16, 2.4);
        return effects.float(at, String(event.points), WHITE, 1.1);
    }
  },
  sounds: {
    'quarter-cleared': 'quarter-crumbles',
    'quarter-regrown': 'quarter-regrows',
    'ghost-buried': 'ghost-buried',
  },
  captioned: ['quarter-regrown'],
  help: (t) => [{ art: [{ art: 'rings/hallowed' }], text: t('help.quarters') }],
});

function hop(effects: Effects, from: Point, to: Point): void {
  effects.add(HOP_SECONDS, ({ pen, textures, comfort }, age) => {
    const along = comfort.reducedMotion ? 1 : easeOut(age);
    pen.draw(textures.spark(GOLD, 0.8), {
      x: from.x + (to.x - from.x) * along,
      y: from.y + (to.y - from.y) * along - Math.sin(Math.PI * along),
    });
  });
}
