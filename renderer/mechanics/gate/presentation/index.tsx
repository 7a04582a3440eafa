import type { JSX } from 'preact';
import { RESTING_FIGURES } from '../../../art/tiles';
import { TILE } from '../../../maze/maze';
import type { LiveGame } from '../../../play/live-game';
import { useApp } from '../../../ui/app-context';
import { Figure } from '../../../ui/widgets/figure';
import { Icon } from '../../../ui/widgets/icon';
import { useGameValue } from '../../../ui/widgets/use-game-value';
import { GOLD } from '../../../view/effects';
import { drawPointer } from '../../../view/pointers';
import { after, SWEET } from '../../presentation/lessons';
import { defineShowing } from '../../presentation/showing';
import { SweetsLeft } from '../../sweets/presentation';
import { SWEETS, sweetsNeeded, sweetsStillNeeded } from '../../sweets/sweets';
import { GATE, isGateOpen } from '../gate';
import { DAWN, drawGates, gatesIn, lightUpGate, OPEN_GATE } from './figure';

const GOAL = { id: 'goal', art: SWEET } as const;

export const GATE_SHOWING = defineShowing(GATE, {
  drawOnGround(frame, { world }) {
    const sweets = SWEETS.of(world);
    drawGates(frame, isGateOpen(world) ? 1 : 1 - sweetsStillNeeded(sweets) / sweetsNeeded(sweets));
  },
  drawOverVeil(frame, { world }) {
    if (!isGateOpen(world)) return;
    for (const hero of world.heroes) drawPointer(frame, hero, gatesIn(world), DAWN);
  },
  answer(effects, { world }, event, at) {
    if (event.type === 'all-sweets') {
      effects.wave(at);
      effects.burst(at, GOLD, 30, 5, 0, 0.8);
      effects.float(at, String(event.points), GOLD, 1.6, 1.5);
    }
    if (event.type === 'gate-opened') for (const gate of gatesIn(world)) lightUpGate(effects, gate);
  },
  sounds: { 'gate-opened': 'gate-opened', 'all-sweets': 'all-sweets' },
  captioned: ['gate-opened'],

  goal: GOAL,
  lessons: [
    {
      id: 'gate',
      art: OPEN_GATE,
      rank: 71,
      applies: ({ world }) => isGateOpen(world),
      isLearned: after(6),
    },
    {
      ...GOAL,
      rank: 55,
      isForFirstNight: true,
      applies: ({ world }) => !isGateOpen(world),
      isLearned: after(4),
    },
  ],
  help: (t) => [{ art: OPEN_GATE, text: t('help.gate') }],
  Progress,
  epilogue: ({ world }) => (world.sweetsLeft > 0 ? 'results.gate' : 'results.dawn'),
});

function Progress({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  return useGameValue(live, isGateOpen) ? (
    <span class="tally gate" role="status">
      <Figure layers={OPEN_GATE} /> <small>{t('hud.gateOpen')}</small>
    </span>
  ) : (
    <SweetsLeft live={live}>
      <Icon name="right" />
      <Figure layers={RESTING_FIGURES[TILE.gate]!} />
    </SweetsLeft>
  );
}
