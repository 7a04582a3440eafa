import type { JSX } from 'preact';
import type { LiveGame } from '../../../play/live-game';
import { useApp } from '../../../ui/app-context';
import { Figure } from '../../../ui/widgets/figure';
import { after, lineOfLesson, PUMPKIN } from '../../presentation/lessons';
import { useMeasure } from '../../presentation/progress';
import { defineShowing } from '../../presentation/showing';
import { lightOf } from '../light';
import { wispsLedBy } from '../paths';
import { RINGS } from '../rings';
import type { Rings } from '../state';
import { lapUnderWay } from '../under-way';
import { reachOut } from './acting';
import { paintAhead } from './ahead';
import { answerRings, freeSleepers } from './answers';
import { paintBlocks } from './blocks';
import { badgesOf, drawChains, drawStakes } from './figures';
import { drawFlashes } from './flashes';
import { drawGauges, drawShortfalls } from './gauge';
import { marksOf } from './marks';
import { chainOverlay, layersLit } from './music';

const LIT = [{ art: 'rings/hallowed' }];
const RING = { id: 'ring', art: [{ art: 'rings/ring' }] } as const;
const WAKING = { id: 'ringWaking', art: [{ art: 'rings/waking' }] } as const;
const SAFE = { id: 'ringSafe', art: LIT } as const;
const CHAIN = { id: 'ringChain', art: PUMPKIN } as const;
const CLUSTER = { id: 'ringCluster', art: [{ art: 'rings/cluster' }] } as const;
/** Enough for two small blocks at once. */
const CLUSTER_FROM = 16;

const hasBlocks = (self: Rings): boolean => lightOf(self).of.all.length > 0;
const countLit = ({ state }: Rings): number => state.hallowed.length;
const firstSeat = ({ world }: Rings): number => world.heroes[0]!.seat;

export const RINGS_SHOWING = defineShowing(RINGS, {
  marksOf,
  paintMark: paintBlocks,
  drawBeneath(frame, self) {
    paintAhead(frame, self);
    drawFlashes(frame, self);
  },
  drawOnGround: drawGauges,
  drawUnderGhosts: drawStakes,
  drawOverVeil: drawShortfalls,
  // The first layer that is over a great ring's sparks.
  drawHazards: drawChains,
  giantOf: badgesOf,
  afterTick(effects, self) {
    freeSleepers(self);
    reachOut(effects, self);
  },
  answer: answerRings,

  sounds: {
    'ring-closed': 'ring',
    'blocks-put-out': 'put-out',
    'chain-paid': 'chain-paid',
    'chain-broken': 'chain-broken',
  },
  vary({ tuning }, event) {
    if (event.type !== 'ring-closed') return undefined;
    const { length } = event.blocks;
    const effect = length >= tuning.surgeFrom ? 'ring-great' : length > 1 ? 'ring-double' : 'ring';
    return { effect, step: event.links - 1 };
  },
  layersOf: layersLit,
  overlayOf: chainOverlay,
  captioned: ['chain-broken', 'blocks-put-out'],
  rumblesOf(event) {
    if (event.type !== 'ring-closed') return undefined;
    const share = Math.min(1, event.blocks.length / 4);
    const rumble = {
      duration: 400 * share,
      strongMagnitude: share ** 2,
      weakMagnitude: 0.3 + 0.7 * share,
    };
    return [event.seat, ...event.partners].map((seat) => [seat, rumble]);
  },

  lessons: [
    { ...RING, rank: 40, applies: hasBlocks, isLearned: (self) => countLit(self) > 0 },
    {
      id: 'ringShort',
      art: RING.art,
      rank: 39,
      applies(self) {
        const lap = lapUnderWay(self, firstSeat(self));
        return lap !== undefined && lap.short > 0 && lap.loop.length - lap.done <= 2;
      },
      isLearned: () => true,
    },
    {
      ...WAKING,
      rank: 52,
      isFleeting: true,
      applies: (self) => countLit(self) > 0 && wispsLedBy(self, firstSeat(self)) >= 10,
      isLearned: () => true,
    },
    {
      ...CHAIN,
      rank: 64,
      applies: ({ state }) => state.chains.some(({ links }) => links > 1),
      isLearned: after(4),
    },
    { ...SAFE, rank: 50, applies: (self) => countLit(self) > 0, isLearned: () => true },
    {
      ...CLUSTER,
      rank: 65,
      applies: (self) => countLit(self) > 2 && wispsLedBy(self, firstSeat(self)) >= CLUSTER_FROM,
      isLearned: after(4),
    },
  ],
  help: (t, self) =>
    hasBlocks(self) ? [RING, WAKING, CLUSTER, SAFE, CHAIN].map((it) => lineOfLesson(t, it)) : [],
  Tally,
});

function Tally({ live }: { live: LiveGame }): JSX.Element | null {
  const { t } = useApp();
  const of = useMeasure(live, RINGS, (self) => lightOf(self).of.all.length);
  const lit = useMeasure(live, RINGS, (self) => lightOf(self).blocks.size);
  if (of === 0) return null;
  return (
    <span class="tally sweets blocks" role="img" aria-label={t('hud.hallowed', { lit, of })}>
      <Figure layers={LIT} /> <b>{`${lit}/${of}`}</b>
    </span>
  );
}
