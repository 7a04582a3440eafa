import type { JSX } from 'preact';
import { ghostLayers, heroLayers } from '../../../art/cast';
import { OBJECTIVE_ICONS } from '../../../art/objectives';
import type { Rumble } from '../../../input/pad';
import { landmarks } from '../../../maze/landmarks';
import { TILE } from '../../../maze/maze';
import type { LiveGame } from '../../../play/live-game';
import { useApp } from '../../../ui/app-context';
import { ALARM, type Effects } from '../../../view/effects';
import { inTiles, progress } from '../../../view/frame';
import { DAWN, drawGates, OPEN_GATE } from '../../gate/presentation/figure';
import { after, goalLesson, lineOfLesson } from '../../presentation/lessons';
import { useMeasure, Way } from '../../presentation/progress';
import { defineShowing } from '../../presentation/showing';
import { RINGS } from '../../rings/rings';
import { depthOf, depthsOf, frontOf } from '../front';
import { GLOOM } from '../gloom';
import type { Gloom } from '../state';
import { TEMPERS } from './billows';
import {
  drawChills,
  drawGloom,
  drawGuides,
  drawRefuge,
  followFront,
  leadOf,
  REFUGE,
  temperOf,
} from './figures';

const GOAL = { id: 'gloom', art: OBJECTIVE_ICONS.outrun } as const;
const RECOIL = { id: 'gloomRecoil', art: [{ art: 'rings/ring' }] } as const;
const SHELTER = { id: 'gloomRefuge', art: REFUGE } as const;
const CHILL: Rumble = { duration: 400, strongMagnitude: 0.15, weakMagnitude: 0.8 };
/** In tiles of lead: the tune is at its fastest with the first, and calm with the second. */
const URGENT = { from: 3, to: 22 };

export const GLOOM_SHOWING = defineShowing(GLOOM, {
  art: () => [...OBJECTIVE_ICONS.outrun, ...REFUGE, ...OPEN_GATE],
  drawOnGround: (frame) => drawGates(frame, 1),
  drawVeil(frame, self) {
    drawRefuge(frame, self);
    drawGloom(frame, self);
  },
  isVeiled: (self, ghost) => ghost.state === 'perched' && depthOf(self, ghost) < frontOf(self),
  drawOverVeil: drawGuides,
  drawHazards: drawChills,
  afterTick(effects, self) {
    followFront(self);
    actOut(effects, self);
  },
  answer(effects, self, event, at) {
    if (event.type === 'gloom-recoiled') effects.ring(at, DAWN, 9);
    if (event.type === 'hero-chilled') effects.shake(0.05, 0.3);
    if (event.type === 'hero-caught' && event.by === 'gloom')
      effects.burst(at, temperOf(self).colour, 24, 3, 0, 0.8);
  },

  sounds: { 'gloom-recoiled': 'gloom-recoiled', 'hero-chilled': 'chilled' },
  urgencyOf: (self) => 1 - progress(leadOf(self), URGENT.from, URGENT.to),
  captioned: ['gloom-recoiled', 'hero-chilled'],
  rumblesOf: (event) => (event.type === 'hero-chilled' ? [[event.seat, CHILL]] : undefined),

  goal: GOAL,
  lessons: [
    goalLesson(GOAL),
    { ...RECOIL, rank: 16, applies: (self) => temperOf(self) !== TEMPERS[0], isLearned: after(4) },
    {
      ...SHELTER,
      rank: 42,
      applies: ({ world }) => RINGS.of(world).state.hallowed.length > 0,
      isLearned: after(4),
    },
  ],
  help: (t) => [
    lineOfLesson(t, RECOIL),
    lineOfLesson(t, SHELTER),
    { art: ghostLayers('grim', 'dozing', 0), text: t('help.dozing') },
  ],
  Progress,
  epilogue: () => 'results.gloom',
});

/** Ghosts sleep where they are perched and wake with a start, and a hero in the gloom is afraid. */
function actOut(effects: Effects, { world, state }: Gloom): void {
  for (const ghost of world.ghosts) {
    const at = inTiles(ghost);
    if (ghost.state === 'perched') effects.mood(ghost, 'dozing', at);
    else if (ghost.state !== 'eyes' && effects.moodOf(ghost)?.name === 'dozing') {
      effects.mood(ghost, 'flinching', { x: at.x, y: at.y + 1 }, 0.4);
      effects.ring(at, ALARM, 4);
    }
  }
  for (const hero of world.heroes)
    if (state.chillTicks[hero.seat]! > 0) effects.mood(hero, 'wary', inTiles(hero));
}

/** Of the way from its source to the nearest gate. */
function percentAt({ world: { board } }: Gloom, depth: number): number {
  const whole = Math.min(...landmarks(board.maze, TILE.gate).map((gate) => depthsOf(board)[gate]!));
  return Math.floor(100 * progress(depth, 0, Math.max(1, whole)));
}

function Progress({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const percent = useMeasure(live, GLOOM, (self) => percentAt(self, frontOf(self) + leadOf(self)));
  const lost = useMeasure(live, GLOOM, (self) => percentAt(self, frontOf(self)));
  const { seat } = live.game.heroes[0]!;
  const art = heroLayers(seat, live.dressing.looks[seat]!, { cape: 0, mouth: 1, eyes: 'open' });
  return <Way art={art} label={t('hud.gloom', { percent })} percent={percent} lost={lost} />;
}
