/**
 * The tempo speeds everyone up and multiplies the big prizes. Every ring raises it, and a chain multiplies
 * that, but what the chain adds is at stake until the line is saved. Being caught undoes much of it, safe or not.
 */
import * as z from 'zod/mini';
import { MAX_PLAYERS } from '../../rules/command';
import type { GameEvent } from '../../rules/events';
import { defineMechanic, withTuning } from '../../rules/mechanic';
import { retune } from '../../rules/nights';
import { between, count, listOf } from '../../rules/schema';
import { percentOf } from '../../rules/units';
import type { Active } from '../../rules/world';
import { multipleAt } from '../rings/chain';
import { RINGS } from '../rings/rings';
import { isPouring, WISPS } from '../wisps/wisps';

const TOP_TEMPO = 20;

const tuning = z.object({
  /** A ring adds its blocks times its chain's multiple to the momentum; or else the nth wisp of a save adds n. */
  drivenBy: z.enum(['chain', 'saves']),
  /** The tempo runs from 1 to `topTempo`. */
  momentumPerTempo: between(1, 100_000),
  topTempo: between(1, TOP_TEMPO),
  /** Each step of it adds this much to everyone's speed. */
  percentPerTempo: between(0, 10),
  /** Of the safe momentum: a share, and so many steps besides. */
  percentLostIfCaught: between(0, 100),
  stepsLostIfCaught: between(0, TOP_TEMPO),
  /** Each catch costs this much more than the last, so that a slip does not decide a run and heedlessness does. */
  momentumPerCatch: between(0, 1000),
});

const state = z.object({
  momentum: count,
  /** It follows the momentum, but waits for a save to finish. */
  tempo: between(1, TOP_TEMPO),
  /** By seat: the part of the momentum that goes if that chain is broken. */
  stakes: listOf(count, MAX_PLAYERS, MAX_PLAYERS),
  /** What the catches so far have added to the cost of the next. */
  surcharge: count,
});

export type Tempo = Active<z.infer<typeof tuning>, z.infer<typeof state>>;

declare module '../../rules/events' {
  interface EventsByRules {
    tempo: { type: 'tempo-rose' | 'tempo-fell'; tempo: number };
  }
}

export const TEMPO = defineMechanic({
  id: 'tempo',
  isLeading: true,
  needs: [WISPS],
  tuning,
  usual: {
    drivenBy: 'chain',
    momentumPerTempo: 4,
    topTempo: 10,
    percentPerTempo: 2,
    percentLostIfCaught: 0,
    stepsLostIfCaught: 1,
    momentumPerCatch: 1,
  },
  state: {
    schema: state,
    atDusk: () => ({
      momentum: 0,
      tempo: 1,
      surcharge: 0,
      stakes: Array<number>(MAX_PLAYERS).fill(0),
    }),
  },
  fit: (stored) => ({
    momentum: stored.state.momentum <= mostMomentum(stored.tuning) && safeMomentum(stored) >= 0,
  }),
  on: {
    tune({ state: { tempo } }, setting) {
      const bitePoints = setting.tuning.bitePoints.map((points) => tempo * points);
      const saving = WISPS.tuned(withTuning(setting, { bitePoints }), (it) => ({
        savePoints: tempo * it.savePoints,
      }));
      return RINGS.tuned(saving, (it) => ({ points: tempo * it.points }));
    },
    paceOfTime: (self, pace) =>
      percentOf(pace, 100 + (self.state.tempo - 1) * self.tuning.percentPerTempo),
    afterTick(self) {
      const { world } = self;
      if (world.phase !== 'playing') return;
      for (const event of world.events)
        if (event.type === 'hero-caught') stumble(self);
        else driveBy(self, event);
      const tempo = 1 + Math.floor(self.state.momentum / self.tuning.momentumPerTempo);
      if (tempo === self.state.tempo || isPouring(world)) return;
      world.events.push({ type: tempo > self.state.tempo ? 'tempo-rose' : 'tempo-fell', tempo });
      self.state.tempo = tempo;
      retune(world);
    },
  },
  snapshot: ({ state: { tempo } }) => ({ tempo }),
});

function mostMomentum({ topTempo, momentumPerTempo }: Tempo['tuning']): number {
  return (topTempo - 1) * momentumPerTempo;
}

/** What no theft can take. */
export function safeMomentum({ state: { momentum, stakes } }: Pick<Tempo, 'state'>): number {
  return stakes.reduce((rest, it) => rest - it, momentum);
}

/** Returns how much of that there was room for. */
function gain(self: Tempo, momentum: number): number {
  const gained = Math.min(momentum, mostMomentum(self.tuning) - self.state.momentum);
  self.state.momentum += gained;
  return gained;
}

function driveBy(self: Tempo, event: GameEvent): void {
  const { stakes } = self.state;
  if (self.tuning.drivenBy === 'saves') {
    if (event.type === 'wisp-saved') gain(self, event.nth);
  } else if (event.type === 'ring-closed') {
    const multiple = multipleAt(RINGS.of(self.world), event.links);
    gain(self, event.blocks.length);
    stakes[event.seat]! += gain(self, event.blocks.length * (multiple - 1));
  } else if (event.type === 'chain-paid' || event.type === 'chain-broken') {
    if (event.type === 'chain-broken') self.state.momentum -= stakes[event.seat]!;
    stakes[event.seat] = 0;
  }
}

function stumble(self: Tempo): void {
  const { percentLostIfCaught, stepsLostIfCaught, momentumPerTempo } = self.tuning;
  const safe = safeMomentum(self);
  const lost = percentOf(safe, percentLostIfCaught) + stepsLostIfCaught * momentumPerTempo;
  self.state.momentum -= Math.min(safe, lost + self.state.surcharge);
  self.state.surcharge += self.tuning.momentumPerCatch;
}
