/** Returns a switch that keeps the display awake. It holds at most one blocker, however it is used. */
export function displaySleepSwitch(
  blockers: Pick<Electron.PowerSaveBlocker, 'start' | 'stop'>,
): (awake: boolean) => void {
  let blocker: number | undefined;

  return (awake) => {
    if (awake) {
      blocker ??= blockers.start('prevent-display-sleep');
    } else if (blocker !== undefined) {
      blockers.stop(blocker);
      blocker = undefined;
    }
  };
}
