import type { JSX } from 'preact';
import { RESTING_FIGURES } from '../../../art/tiles';
import { TOP_LAYER } from '../../../audio/layers';
import { TILE } from '../../../maze/maze';
import type { LiveGame } from '../../../play/live-game';
import { useApp } from '../../../ui/app-context';
import { DARKNESS } from '../../darkness/darkness';
import { after, lineOfLesson } from '../../presentation/lessons';
import { Count, useMeasure } from '../../presentation/progress';
import { defineShowing } from '../../presentation/showing';
import { RINGS } from '../../rings/rings';
import { blocksIn, darkIn, moonlit, MOONLIGHT, type Moonlight } from '../moonlight';
import { answerMoonlight } from './answers';
import { MOON } from './moon';
import { drawLight, drawMoon } from './figures';

const WISPS_COME = { id: 'moonWisps', art: RESTING_FIGURES[TILE.wisp]! } as const;
const GOAL = { id: 'moon', art: MOON } as const;
const ORDER = { id: 'moonOrder', art: MOON } as const;

const hasRinged = ({ world, state }: Moonlight): boolean =>
  state.moves > 0 || RINGS.of(world).state.hallowed.length > 0;

export const MOONLIGHT_SHOWING = defineShowing(MOONLIGHT, {
  // It lies under everything, unless the dark would then put it out.
  drawBeneath: (frame, self) => !DARKNESS.in(self.world) && drawLight(frame, self),
  drawOverVeil(frame, self) {
    if (DARKNESS.in(self.world)) drawLight(frame, self);
    drawMoon(frame, self);
  },
  answer: answerMoonlight,
  sounds: { 'moon-moved': 'moon-moves' },
  // Blocks go dark again here, and the tune is not to thin out when they do.
  layersOf: ({ state }) => Math.min(TOP_LAYER, 1 + state.moves),
  captioned: ['moon-moved'],
  rumblesOf: (event) =>
    event.type === 'quarter-cleared'
      ? [[event.seat, { duration: 350, strongMagnitude: 0.6, weakMagnitude: 0.8 }]]
      : undefined,
  goal: GOAL,
  lessons: [
    { ...GOAL, rank: 32, applies: () => true, isLearned: hasRinged },
    { ...WISPS_COME, rank: 48, applies: hasRinged, isLearned: after(5) },
    { ...ORDER, rank: 43, applies: ({ state }) => state.moves > 0, isLearned: after(5) },
  ],
  help: (t) => [ORDER, WISPS_COME].map((it) => lineOfLesson(t, it)),
});

export function MoonTally({ live }: { live: LiveGame }): JSX.Element | null {
  const { t } = useApp();
  const of = useMeasure(live, MOONLIGHT, (self) => blocksIn(self, moonlit(self)).length);
  const lit = of - useMeasure(live, MOONLIGHT, (self) => darkIn(self, moonlit(self)).length);
  if (of === 0) return null;
  return <Count art={MOON} label={t('hud.moonlit', { lit, of })} done={lit} of={of} />;
}
