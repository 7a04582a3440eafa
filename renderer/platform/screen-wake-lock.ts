/** Returns a switch that keeps the display awake, where the browser allows it. */
export function screenWakeLock(): (awake: boolean) => void {
  let wanted = false;
  let lock: WakeLockSentinel | undefined;
  let lastChange = Promise.resolve();

  async function matchWish(): Promise<void> {
    if (!wanted) await lock?.release();
    else if (!lock || lock.released) lock = await navigator.wakeLock.request('screen');
  }

  // One change at a time, or a lock granted late would outlive the wish for it. A refusal (hidden
  // page, low battery, no such API) only means that the display may dim.
  function update(): void {
    lastChange = lastChange.then(matchWish).catch(() => {});
  }

  // The browser drops the lock whenever the page is hidden.
  document.addEventListener('visibilitychange', update);

  return (awake) => {
    wanted = awake;
    update();
  };
}
