/** What is seen and heard of every keeper. Each one's own showing is made here, from its portrayal. */
import { artOfKeeper, KEEPER_PORTRAITS } from '../../../art/keepers';
import type { MazeTune } from '../../../audio/tunes';
import type { Active } from '../../../rules/world';
import { inTiles, type Frame } from '../../../view/frame';
import { keeperMusic } from '../../presentation/keeper-music';
import { after, lineOfLesson } from '../../presentation/lessons';
import { defineShowing, type Lesson, type Showing } from '../../presentation/showing';
import { RINGS } from '../../rings/rings';
import { answerRestock } from '../../sweets/presentation';
import { KEEPER } from '../keeper';
import type { Keeper } from '../state';
import { answerKeeper } from './answers';
import { FEET } from './bearing';
import { preparationsOf } from './figure';
import type { Portrayal } from './portrayal';
import { Strength } from './progress';
import { KEEPER_SOUNDS, rumblesOf, soundOf } from './sounds';
import { drawKeeper, drawScenery } from './staging';
import { markTargets, TARGET, targetsOf, withinReach } from './targets';

const MARKS = { id: 'keeperMarks', art: [{ art: TARGET.art }] } as const;
const STRIKES = { id: 'keeperStrikes', art: [{ art: 'keepers/warning' }] } as const;

const keeperIn = ({ world }: Active): Keeper => KEEPER.of(world);

/** The parts that do not depend on which keeper it is. */
export const KEEPER_SHOWING = defineShowing(KEEPER, {
  art: () => MARKS.art,
  actorOf: ({ state }) => state.body,
  answer(effects, { world }, { type }) {
    if (type === 'keeper-enraged') answerRestock(effects, world);
  },
  sounds: KEEPER_SOUNDS,
  captioned: ['keeper-warned', 'keeper-hurt', 'keeper-enraged'],
  rumblesOf,
  lessons: [
    {
      ...MARKS,
      rank: 9,
      isFleeting: true,
      applies: (self) => withinReach(RINGS.of(self.world), targetsOf(self)).length > 0,
      isLearned: ({ state }) => state.stance === 'reeling',
    },
    { ...STRIKES, rank: 7, applies: ({ state }) => state.stance !== 'waking', isLearned: after(3) },
  ],
});

export function showingOfKeeper<T, S>(
  mechanic: Showing<T, S>['mechanic'],
  theme: MazeTune,
  portrayal: Portrayal<Active<NoInfer<T>, NoInfer<S>>>,
  more: Partial<Showing<NoInfer<T>, NoInfer<S>>> = {},
): Showing {
  const { figure, sizes, strike, props = [] } = portrayal;
  const art = KEEPER_PORTRAITS[figure];
  const drawings = [TARGET, ...props, ...strike.arts.map((it) => ({ art: it, size: strike.size }))];
  const lessons = portrayal.lessons.map(([id, phase], place): Lesson<Active> => ({
    id,
    art,
    // How to hurt it is said before all else, and again until it has been done.
    rank: place === 0 ? 8 : 10,
    applies: (self) => keeperIn(self).state.phase === phase,
    isLearned: place === 0 ? (self) => keeperIn(self).state.wounds > 0 : after(6),
  }));
  return defineShowing(mechanic, {
    art: () => [...artOfKeeper(figure), ...drawings],
    preparations: [
      ...sizes.flatMap((size) => preparationsOf(figure, size)),
      ...drawings.map((it) => (frame: Frame) => frame.textures.drawing(it, it.size)),
    ],
    giantOf(self) {
      const { x, y } = inTiles(keeperIn(self).state.body);
      return [{ x, y: y + FEET - sizes[0] / 2, radius: sizes[0] / 2 }];
    },
    drawOnGround: (frame, self) => drawScenery(frame, self, portrayal),
    drawHazards: (frame, self) => drawKeeper(frame, self, portrayal),
    afterTick: (effects, self) => markTargets(effects, self, portrayal),
    answer: (effects, self, event, at) => answerKeeper(effects, self, portrayal, event, at),

    vary: (_, event) => soundOf(portrayal, event),
    ...keeperMusic<T, S>(theme, (self) => {
      const { state, tuning } = keeperIn(self);
      return [state.phase, tuning.phases.length];
    }),

    goal: lessons[0],
    lessons,
    help: (t) => [...lessons.slice(1), MARKS, STRIKES].map((it) => lineOfLesson(t, it)),
    Progress: ({ live }) => <Strength live={live} figure={figure} />,
    epilogue: () => portrayal.epilogue,
    ...more,
  });
}
