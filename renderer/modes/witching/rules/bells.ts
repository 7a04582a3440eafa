/** Each minute a bell brings a twist, and before midnight comes the frenzy. */
import { ghostAtStart } from '../../../rules/ghost';
import { forgetSightings } from '../../../rules/nights/places/cover';
import { TICKS_PER_SECOND } from '../../../rules/units';
import { bellsRung, ticksToMidnight } from './clock';
import { QUARTERS } from './frame';
import { reshape, sowWisps, wokenIn } from './growths';
import type { Hour } from './state';
import { retune } from './tempo';
import { TWISTS, type Twist } from './tuning';

const SECONDS_STRUCK = 10;

/** Once for each tick of the play clock. */
export function ringBells(game: Hour): void {
  const { plan, clock } = game;
  const rung = bellsRung(game);
  if (clock === rung * plan.hour.stretchTicks) ring(game, plan.bells[rung - 1]!);

  const ticksLeft = ticksToMidnight(game);
  if (ticksLeft === plan.hour.frenzyTicks) {
    for (const quarter of QUARTERS) sowWisps(game, quarter, plan.hour.showerWisps);
    game.events.push({ type: 'frenzy-began' });
  }
  const left = ticksLeft / TICKS_PER_SECOND;
  if (Number.isInteger(left) && left > 0 && left <= SECONDS_STRUCK)
    game.events.push({ type: 'second-struck', left });
}

function ring(game: Hour, twist: Twist): void {
  if (twist === 'ghost') game.ghosts.push(ghostAtStart(game, game.ghosts.length, null));
  if (TWISTS[twist].length > 0)
    reshape(game, new Map(QUARTERS.flatMap((quarter) => wokenIn(game, quarter))));
  retune(game);
  forgetSightings(game);
  game.events.push({ type: 'bell-rang', twist });
}
