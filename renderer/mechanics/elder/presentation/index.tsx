import type { JSX } from 'preact';
import { elderLayers, WISP_COLOURS } from '../../../art/cast';
import { OBJECTIVE_ICONS } from '../../../art/objectives';
import type { LiveGame } from '../../../play/live-game';
import { useApp } from '../../../ui/app-context';
import { ALARM, GOLD } from '../../../view/effects';
import { inTiles } from '../../../view/frame';
import { drawGates, gatesIn, lightUpGate, OPEN_GATE } from '../../gate/presentation/figure';
import { after, goalLesson, lineOfLesson } from '../../presentation/lessons';
import { useMeasure, Way } from '../../presentation/progress';
import { defineShowing } from '../../presentation/showing';
import { ELDER, isLed, placeOfElder, type Elder } from '../elder';
import { lengthOfRoad, PER_MOVE } from '../road';
import { drawElder, ELDER_ART, ELDER_SIZE, followElder, lookOf } from './figure';
import { drawRoad, LOST } from './road';

const GOAL = { id: 'elder', art: OBJECTIVE_ICONS.escort } as const;
const WAITS = { id: 'elderWaits', art: elderLayers('calling', 0) } as const;
const LIGHT = { id: 'elderLight', art: elderLayers('joy', 0) } as const;
const SCARED = { id: 'elderScared', art: elderLayers('scared', 0) } as const;
/** In moves. It is no way out for a hero, so until the elder is this near it is shown shut. */
const GATE_OPENS_AT = 3;

/** Of the road, less so many moves at its end. */
function shareGone({ world, state }: Elder, less = 0): number {
  return Math.min(1, state.along / Math.max(1, lengthOfRoad(world.board) - less * PER_MOVE));
}

export const ELDER_SHOWING = defineShowing(ELDER, {
  art: () => [...ELDER_ART, ...OPEN_GATE],
  giantOf: (self) => [{ ...inTiles(placeOfElder(self)), radius: ELDER_SIZE / 2 }],
  drawBeneath: drawRoad,
  drawOnGround(frame, self) {
    for (const gate of gatesIn(self.world))
      frame.pen.draw(frame.textures.glow(WISP_COLOURS.elder, 4.5), gate);
    drawGates(frame, shareGone(self, GATE_OPENS_AT));
  },
  drawOverVeil: drawElder,
  afterTick: (_, self) => followElder(self),
  answer(effects, _, event, at) {
    if (event.type === 'elder-scared') {
      effects.ring(at, ALARM, 5);
      effects.burst(at, LOST, 12, 2);
      effects.shake(0.05, 0.2);
    }
    if (event.type !== 'elder-home') return;
    lightUpGate(effects, at);
    effects.float(at, String(event.points), GOLD, 1.6, 1.5);
  },

  sounds: { 'elder-scared': 'elder-scared', 'elder-home': 'elder-home' },
  urgencyOf: (self) => shareGone(self),
  captioned: ['elder-scared'],

  goal: GOAL,
  lessons: [
    goalLesson(GOAL),
    {
      ...SCARED,
      rank: 33,
      applies: ({ world, state }) => world.clock < state.safeUntil,
      isLearned: after(4),
    },
    {
      ...WAITS,
      rank: 34,
      isFleeting: true,
      applies: (self) => lookOf(self) === 'calling',
      isLearned: isLed,
    },
    { ...LIGHT, rank: 42, applies: () => true, isLearned: after(5) },
  ],
  help: (t) => [WAITS, LIGHT, SCARED].map((it) => lineOfLesson(t, it)),
  Progress,
  epilogue: () => 'results.elder',
});

function Progress({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const percent = useMeasure(live, ELDER, (self) => Math.floor(100 * shareGone(self)));
  return <Way art={OBJECTIVE_ICONS.escort} label={t('hud.elder', { percent })} percent={percent} />;
}
