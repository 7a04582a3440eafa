import type { App } from '../../app/app';
import type { ScreenEntry } from '../../app/screen-stack';
import type { Press } from '../../input/controls';
import type { Input } from '../../input/input';
import type { Seating } from '../../input/seating';
import type { Session } from '../../play/session';

/** Gives seats to those who press for one, until the returned function is called. */
export function admitPlayers(app: App, { seating, flow }: Session, game: ScreenEntry): () => void {
  const { input, screens, sound } = app;
  return input.intercept((press) => {
    // Deeper in, as in Settings, a spare pad is only working the menu.
    const isAtGame = screens.stack.peek().slice(-2).includes(game) && !flow.is('ended');
    if (!isAtGame) seating.reclaim(press);
    const hasJoined = isAtGame && takeSeat(input, seating, press);
    // In play the hero's arrival has its own sound.
    if (hasJoined && !flow.is('playing')) sound.play('join');
    return hasJoined;
  });
}

/**
 * Returns whether the press seated someone, new or waited for. If so it is to do nothing else, and
 * nor is the rest of a double tap.
 */
export function takeSeat(input: Input, seating: Seating, press: Press): boolean {
  const wasAwaited = seating.seatOf(press.device) === null ? seating.stranded : [];
  const isNew = seating.offer(press) !== null;
  if (!isNew && !wasAwaited.some((seat) => seat === seating.seatOf(press.device))) return false;
  input.ignoreHeld();
  input.ignoreEchoes(press);
  return true;
}
