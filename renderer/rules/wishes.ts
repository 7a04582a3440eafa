/** Turns the directions that players hold or tap into wishes that wait for an opening. */
import type { Direction } from '../maze/direction';
import type { Command } from './command';
import { TAP_MEMORY_TICKS } from './tuning';
import type { Ticks } from './units';
import type { Actor, Player } from './world';

export function listen(
  player: Player,
  actor: Actor,
  command: Command | undefined,
  tick: Ticks,
): void {
  const held = command?.dir ?? null;
  const alsoHeld = command?.alsoDir ?? null;
  const heading = actor.effort > 0 ? actor.dir : null;

  // Asking for the way one is already going is no wish: it leaves a tapped turn waiting, and of
  // a diagonal it leaves the half that is a turn.
  const asked = held === heading ? alsoHeld : held;
  if (asked !== null) {
    player.wish = asked;
    player.wishHeldAt = tick;
  } else if (tick - player.wishHeldAt > TAP_MEMORY_TICKS) {
    player.wish = null;
  }
  player.alsoHeld = alsoHeld;
  player.descends = command?.descends ?? false;
  player.halts = command?.halts ?? false;
  if (player.halts) player.wish = null;
}

/** Grants the wish, or failing that the other half of a diagonal, if `canGo` that way. */
export function grantWish(player: Player, canGo: (dir: Direction) => boolean): Direction | null {
  const { wish, alsoHeld } = player;
  if (wish === null) return null;
  if (canGo(wish)) {
    player.wish = null;
    return wish;
  }
  return alsoHeld !== null && canGo(alsoHeld) ? alsoHeld : null;
}
