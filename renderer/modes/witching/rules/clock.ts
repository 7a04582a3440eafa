/** Where in the hour a game is. It all follows from the play clock, and so needs no state. */
import type { Ticks } from '../../../rules/units';
import type { HourPlan } from './state';
import { BELLS, type Twist } from './tuning';

interface Moment {
  plan: HourPlan;
  clock: Ticks;
}

export function lengthOfHour({ hour }: HourPlan): Ticks {
  return (BELLS + 1) * hour.stretchTicks;
}

export function ticksToMidnight({ plan, clock }: Moment): Ticks {
  return lengthOfHour(plan) - clock;
}

export function bellsRung({ plan, clock }: Moment): number {
  return Math.min(BELLS, Math.floor(clock / plan.hour.stretchTicks));
}

export function twistsSoFar(moment: Moment): Twist[] {
  return moment.plan.bells.slice(0, bellsRung(moment));
}

export function ghostsAbroad(moment: Moment): number {
  return moment.plan.firstGhosts + twistsSoFar(moment).filter((it) => it === 'ghost').length;
}

export function isFrenzy(moment: Moment): boolean {
  return ticksToMidnight(moment) <= moment.plan.hour.frenzyTicks;
}
