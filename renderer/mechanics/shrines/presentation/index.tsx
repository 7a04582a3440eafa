import type { JSX } from 'preact';
import { OBJECTIVE_ICONS } from '../../../art/objectives';
import { FOLLOWING_WISP } from '../../../art/tiles';
import type { LiveGame } from '../../../play/live-game';
import type { Active } from '../../../rules/world';
import { useApp } from '../../../ui/app-context';
import { GOLD } from '../../../view/effects';
import { after, goalLesson, lineOfLesson } from '../../presentation/lessons';
import { Count, useMeasure } from '../../presentation/progress';
import { defineShowing } from '../../presentation/showing';
import { LIGHT } from '../../rings/presentation/colours';
import { darkShrines, SHRINES, shrinesOf } from '../shrines';
import { DARK_SHRINE, drawHaloes, drawShrines, isOutOfReach } from './figures';

const GOAL = { id: 'shrines', art: DARK_SHRINE } as const;
const PRICE = { id: 'shrinePrice', art: FOLLOWING_WISP } as const;

const countAll = ({ world }: Active): number => shrinesOf(world.board).size;
const countLit = (self: Active): number => countAll(self) - darkShrines(self.world).length;

export const SHRINES_SHOWING = defineShowing(SHRINES, {
  art: () => [...DARK_SHRINE, ...OBJECTIVE_ICONS.hallow],
  drawOnGround: drawHaloes,
  drawOverVeil: drawShrines,
  answer(effects, self, event, at) {
    if (event.type !== 'shrine-lit') return;
    effects.ring(at, LIGHT.core, 7);
    effects.burst(at, LIGHT.core, 22, 3.6, 0.1, 0.8);
    effects.wave(at, 0.2);
    // Clear of the ring's own points.
    const over = { x: at.x, y: at.y - 0.6 };
    effects.float(over, `${countLit(self)}/${countAll(self)}`, GOLD, 1.1, 1.6);
  },

  sounds: { 'shrine-lit': 'shrine-lit' },
  vary: (self, { type }) => (type === 'shrine-lit' ? { step: countLit(self) - 1 } : undefined),
  urgencyOf: (self) => countLit(self) / Math.max(1, countAll(self)),

  goal: GOAL,
  lessons: [
    goalLesson(GOAL),
    {
      ...PRICE,
      rank: 42,
      applies: ({ world }) => darkShrines(world).every((block) => isOutOfReach(world, block)),
      isLearned: after(5),
    },
  ],
  help: (t) => [lineOfLesson(t, PRICE)],
  Progress,
  epilogue: () => 'results.shrines',
});

function Progress({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const [done, of] = [useMeasure(live, SHRINES, countLit), useMeasure(live, SHRINES, countAll)];
  return (
    <Count
      art={OBJECTIVE_ICONS.hallow}
      label={t('hud.shrines', { done, of })}
      done={done}
      of={of}
    />
  );
}
