import type { JSX } from 'preact';
import { ghostLayers } from '../../../art/cast';
import { placeOfTheme, themeOf } from '../../../art/themes';
import { RESTING_FIGURES, SAVED_WISP } from '../../../art/tiles';
import { TOP_LAYER } from '../../../audio/layers';
import type { Rumble } from '../../../input/pad';
import { TILE } from '../../../maze/maze';
import type { LiveGame } from '../../../play/live-game';
import { seconds } from '../../../rules/units';
import { useApp } from '../../../ui/app-context';
import { Figure } from '../../../ui/widgets/figure';
import { useGameValue } from '../../../ui/widgets/use-game-value';
import { isFrightOn, lineOfLesson, PUMPKIN } from '../../presentation/lessons';
import { defineShowing } from '../../presentation/showing';
import { RINGS } from '../../rings/rings';
import { lengthOfLine, multiplierOf } from '../lines';
import type { Wisp, Wisps } from '../state';
import { WISPS } from '../wisps';
import { answerWisps } from './answers';
import { drawLines, drawMultipliers, drawSleepers, WISP_PREPARATIONS } from './figures';
import { fly } from './flight';

const WISPS_LESSON = { id: 'wisps', art: RESTING_FIGURES[TILE.wisp] } as const;
const SAVE_LESSON = { id: 'save', art: PUMPKIN } as const;
const THEFT: Rumble = { duration: 120, strongMagnitude: 0.5, weakMagnitude: 0.1 };
/** A save of this many shakes the pad as hard as it goes. */
const GREATEST_SAVE = 20;
/** A line this long hums along with the tune. It is about what the smallest ring takes. */
const HUMS_FROM = 8;

const firstLine = (self: Wisps): number => lengthOfLine(self, self.world.heroes[0]!.seat);

/** Apart, so that a mode with very many of them can bake them into the ground instead. */
export const SLEEPERS_SHOWING = defineShowing(WISPS, { drawUnderGhosts: drawSleepers });

export const WISPS_SHOWING = defineShowing(WISPS, {
  preparations: WISP_PREPARATIONS,
  drawUnderGhosts: drawLines,
  // Where there are rings, the one number on a hero is its chain's.
  drawOverVeil: (frame, self) => !RINGS.in(self.world) && drawMultipliers(frame, self),
  afterTick: (_, { state }) => state.wisps.forEach(fly),
  answer: answerWisps,

  sounds: {
    'wisp-woke': 'wisp-woke',
    'wisp-regained': 'wisp-regained',
    'multiplier-rose': 'multiplier-up',
    'wisps-stolen': 'wisps-stolen',
    'wisp-slipped': 'wisp-slipped',
    'surge-began': 'surge',
    'wisp-saved': 'wisp-saved',
    'save-ended': 'save-small',
  },
  vary({ tuning }, event) {
    if ('length' in event) return { step: event.length - 1 };
    if (event.type === 'wisp-saved') return { step: event.nth - 1 };
    if (event.type === 'multiplier-rose') return { step: event.multiplier - 2 };
    if (event.type === 'save-ended' && event.count >= tuning.surgeFrom)
      return { effect: 'save-big' };
  },
  tuneOf: ({ world }) => placeOfTheme(themeOf(world.plan.maze)),
  /** Where there are no blocks to light, a layer comes in with each rise of the multiplier. */
  layersOf(self) {
    if (RINGS.in(self.world)) return undefined;
    const highest = Math.max(...self.world.heroes.map(({ seat }) => multiplierOf(self, seat)));
    return self.state.pours.length > 0 ? TOP_LAYER : Math.min(TOP_LAYER, highest - 1);
  },
  overlayOf: (self) =>
    self.world.heroes.some(({ seat }) => lengthOfLine(self, seat) >= HUMS_FROM)
      ? 'line'
      : undefined,
  captioned: ['wisps-stolen'],
  rumblesOf(event) {
    if (event.type === 'wisps-stolen') return [[event.seat, THEFT]];
    if (event.type !== 'save-ended') return undefined;
    const share = Math.min(1, event.count / GREATEST_SAVE);
    return [
      [
        event.seat,
        { duration: 60 + 540 * share, strongMagnitude: share ** 2, weakMagnitude: share },
      ],
    ];
  },

  lessons: [
    {
      id: 'theft',
      art: PUMPKIN,
      rank: 80,
      applies: ({ world, state }) =>
        state.wisps.some((it) => it.state === 'stolen') && world.food.includes(TILE.pumpkin),
      isLearned: ({ world }, shownFor) => isFrightOn(world) || shownFor > seconds(6),
    },
    {
      ...SAVE_LESSON,
      rank: 51,
      applies: (self) =>
        self.state.pours.length > 0 ||
        firstLine(self) >= (RINGS.in(self.world) ? self.tuning.surgeFrom : 5),
      isLearned: ({ state }) => state.pours.length > 0,
    },
    {
      ...WISPS_LESSON,
      rank: 82,
      applies: () => true,
      isLearned: (self, shownFor) => firstLine(self) >= 4 && shownFor > seconds(2),
    },
  ],
  help: (t) => [
    lineOfLesson(t, WISPS_LESSON),
    lineOfLesson(t, SAVE_LESSON),
    { art: ghostLayers('grim', 'bold', 0), text: t('help.theft') },
  ],
  Tally,
});

function Tally({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const useCount = (isCounted: (wisp: Wisp) => boolean): number =>
    useGameValue(live, (world) => WISPS.in(world)?.state.wisps.filter(isCounted).length ?? 0);
  const of = useCount(() => true);
  const saved = useCount(({ state }) => state === 'saved');
  const led = useCount(({ state }) => state === 'following');
  return (
    <span class="tally sweets" role="img" aria-label={t('tally.wispsSaved', { saved, of })}>
      <Figure layers={SAVED_WISP} /> <b>{`${saved}/${of}`}</b>{' '}
      <small class="led">{led > 0 && `+${led}`}</small>
    </span>
  );
}
