/** A hardship that is held, and not just tonight's, raises all points. */
import { withTuning } from '../../rules/mechanic';
import type { Setting } from '../../rules/moments';
import { award } from '../../rules/score';
import { POINTS } from '../../rules/tuning';
import { percentOf } from '../../rules/units';
import { BAT } from '../bat/bat';
import { GATE } from '../gate/gate';
import { KING } from '../king/king';
import { NEAR_MISSES } from '../near-misses/near-misses';
import { RINGS } from '../rings/rings';
import { multiplierOf } from '../wisps/lines';
import { WISPS } from '../wisps/wisps';
import { handOf, numbersOf } from './deck';
import type { Cards } from './state';

/** As a percentage. */
export function stakesOf(self: Cards): number {
  return handOf(self).reduce((sum, name) => sum + (numbersOf(self, name).pays ?? 0), 100);
}

/** They go into the tuning, so that every figure that floats up is what was really paid. */
export function withStakes(self: Cards, planned: Setting): Setting {
  const raised = (points: number): number => percentOf(points, stakesOf(self));
  let setting = withTuning(planned, { bitePoints: planned.tuning.bitePoints.map(raised) });
  setting = WISPS.tuned(setting, (it) => ({ savePoints: raised(it.savePoints) }));
  setting = GATE.tuned(setting, (it) => ({ allSweetsPoints: raised(it.allSweetsPoints) }));
  for (const paying of [BAT, KING, NEAR_MISSES, RINGS])
    setting = paying.tuned(setting, ({ points }) => ({ points: raised(points) }));
  return setting;
}

/** A sweet's worth is not in the tuning, so what they add to it is paid here. */
export function payStakes(self: Cards): void {
  const { world } = self;
  for (const event of world.events) {
    const hero = event.type === 'sweet-eaten' && world.heroes.find((it) => it.seat === event.seat);
    if (!hero) continue;
    const worth = POINTS.sweet * multiplierOf(WISPS.of(world), hero.seat);
    award(world, hero, percentOf(worth, stakesOf(self) - 100));
  }
}
