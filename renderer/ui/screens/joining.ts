import type { App } from '../../app/app';
import type { ScreenEntry } from '../../app/screen-stack';
import type { Session } from '../../play/session';

/** Gives seats to those who press for one, until the returned function is called. */
export function admitPlayers(app: App, { seating, flow }: Session, game: ScreenEntry): () => void {
  const { input, screens, sound } = app;
  return input.intercept((press) => {
    // Deeper in, as in Settings, a spare pad is only working the menu.
    const isAtGame = screens.stack.peek().slice(-2).includes(game) && !flow.is('ended');
    if (!isAtGame) seating.reclaim(press);
    const hasJoined = isAtGame && seating.offer(press) !== null;
    // In play the hero's arrival has its own sound.
    if (hasJoined && !flow.is('playing')) sound.play('join');
    if (hasJoined) input.ignoreHeld();
    return hasJoined;
  });
}
