import type { JSX } from 'preact';
import { WISP_COLOURS } from '../../../art/cast';
import { OBJECTIVE_ICONS } from '../../../art/objectives';
import { landmarks } from '../../../maze/landmarks';
import { TILE, type Point } from '../../../maze/maze';
import type { LiveGame } from '../../../play/live-game';
import { useApp } from '../../../ui/app-context';
import { bounced } from '../../../view/edges';
import { GOLD, type Effects } from '../../../view/effects';
import { easeOut } from '../../../view/frame';
import { after, goalLesson, lineOfLesson } from '../../presentation/lessons';
import { Count, useMeasure } from '../../presentation/progress';
import { defineShowing } from '../../presentation/showing';
import { CAPTIVES, type Captives } from '../captives';
import { drawChains, drawGaolers, IRON, KEY, OPEN_CAGE } from './figures';

const GOAL = { id: 'captives', art: OBJECTIVE_ICONS.rescue } as const;
const AMBUSH = { id: 'captivesAmbush', art: KEY } as const;

const countAll = ({ world, tuning }: Captives): number =>
  tuning.each * landmarks(world.board.maze, TILE.thief).length;
const countFreed = (self: Captives): number => countAll(self) - self.state.held.length;

export const CAPTIVES_SHOWING = defineShowing(CAPTIVES, {
  art: () => [...KEY, ...OPEN_CAGE, ...OBJECTIVE_ICONS.rescue],
  drawOnGround: drawChains,
  drawOverVeil: drawGaolers,
  answer(effects, self, event, at) {
    if (event.type !== 'captives-freed') return;
    effects.ring(at, WISP_COLOURS.following, 6);
    effects.burst(at, IRON, 6 + 3 * event.count, 3, 0, 0.6);
    throwCages(effects, at, event.count);
    // Clear of the bite's own points.
    const under = { x: at.x, y: at.y + 3 };
    effects.float(under, `${countFreed(self)}/${countAll(self)}`, GOLD, 1.1, 1.6, 'captives freed');
  },

  sounds: { 'captives-freed': 'captives-freed' },
  urgencyOf: (self) => countFreed(self) / Math.max(1, countAll(self)),

  goal: GOAL,
  lessons: [goalLesson(GOAL), { ...AMBUSH, rank: 16, applies: () => true, isLearned: after(5) }],
  help: (t) => [lineOfLesson(t, AMBUSH)],
  Progress,
  epilogue: () => 'results.captives',
});

function throwCages(effects: Effects, from: Point, count: number): void {
  for (let cage = 0; cage < count; cage++) {
    const angle = (2 * Math.PI * (cage + 0.5)) / count;
    effects.add(0.9, ({ pen, textures, comfort, view }, age) => {
      const flown = comfort.reducedMotion ? 0.6 : easeOut(age);
      const to = {
        x: from.x + 2.6 * flown * Math.cos(angle),
        y: from.y + 2.6 * flown * Math.sin(angle),
      };
      const pose = {
        ...bounced(view, from, to, 1),
        rotation: 3 * flown * Math.cos(angle),
        alpha: 1 - age ** 2,
      };
      pen.draw(textures.drawing(OPEN_CAGE[0]!, 0.95), pose);
    });
  }
}

function Progress({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const [done, of] = [useMeasure(live, CAPTIVES, countFreed), useMeasure(live, CAPTIVES, countAll)];
  return (
    <Count
      art={OBJECTIVE_ICONS.rescue}
      label={t('hud.captives', { done, of })}
      done={done}
      of={of}
    />
  );
}
