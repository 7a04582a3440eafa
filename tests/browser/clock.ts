/**
 * What a test has in place of real time. The game's clock stands still until the test moves it, so
 * a busy machine makes a test slower and changes nothing in the game.
 */

/** The most ticks in one frame: after a longer gap the game would not catch up. */
export const HASTE = 12;

/** The day on which every test is played, unless it names another. */
export const TODAY = '2026-10-31';

/** Runs in the page before the game does. */
export function stopClock(today) {
  const TICK_MS = 1000 / 60;
  /** Frames still come while the clock stands, but seldom: drawing them is what tests spend most on. */
  const STILL_FRAME_MS = 100;
  /** How long frames may follow one another before loading and timers get a turn. */
  const BURST_MS = 50;
  /** A shorter timer only keeps something going, such as the music, and is left in real time. */
  const SHORTEST_WAIT_MS = 200;
  const GIVE_UP_MS = 60_000;

  const realNow = performance.now.bind(performance);
  const { setTimeout: later, clearTimeout: cancel } = window;
  const sleep = (ms) => new Promise((wake) => later(wake, ms));
  const [requests, timers] = [new Map(), new Map()];
  let [now, lastRequest, framedAt, restedAt] = [0, 0, 0, 0];
  let [isFrameDue, pictured] = [false, null];

  let date = `${today}T12:00`;
  window.Date = class extends Date {
    constructor(value = date) {
      super(value);
    }
  };

  performance.now = () => now;
  window.cancelAnimationFrame = (id) => requests.delete(id);
  window.requestAnimationFrame = (callback) => {
    requests.set(++lastRequest, callback);
    if (!isFrameDue) later(stillFrame, Math.max(TICK_MS, framedAt + STILL_FRAME_MS - realNow()));
    isFrameDue = true;
    return lastRequest;
  };

  window.setTimeout = (callback, ms = 0, ...values) => {
    if (ms < SHORTEST_WAIT_MS) return later(callback, ms, ...values);
    // A real timer's number, so that the two kinds never share one.
    const id = later(() => {});
    timers.set(id, { dueAt: now + ms, ring: () => callback(...values) });
    return id;
  };
  window.clearTimeout = (id) => void (timers.delete(id) || cancel(id));

  // Style sheets animate in real time, repainting the page throughout and holding up each click.
  for (const type of ['animationstart', 'transitionrun']) {
    addEventListener(type, ({ target }) => {
      for (const animation of target.getAnimations({ subtree: true }))
        animation.playbackRate = 1000;
    });
  }

  // A frame in which nothing has changed draws nothing, so a picture is there until it is wiped.
  const { drawImage, clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...picture) {
    if (this.canvas.parentElement?.className === 'stage') pictured = this.canvas;
    drawImage.apply(this, picture);
  };
  CanvasRenderingContext2D.prototype.clearRect = function (x, y, width, height) {
    if (this.canvas === pictured && width === pictured.width) pictured = null;
    clearRect.call(this, x, y, width, height);
  };

  function skip(ms) {
    now += ms;
    for (const [id, { dueAt, ring }] of timers) if (dueAt <= now && timers.delete(id)) ring();
  }

  function stillFrame() {
    isFrameDue = false;
    frame();
  }

  function frame() {
    const callbacks = [...requests.values()];
    requests.clear();
    framedAt = realNow();
    for (const callback of callbacks) {
      try {
        callback(now);
      } catch (error) {
        reportError(error);
      }
    }
  }

  /** One frame, that many ticks after the last. With nothing moving it takes a tick of real time. */
  async function step(ticks) {
    const isMoving = requests.size > 0;
    skip(ticks * TICK_MS);
    frame();
    if (isMoving && realNow() - restedAt < BURST_MS) return;
    await sleep(isMoving ? 0 : TICK_MS);
    restedAt = realNow();
  }

  /** `ticksFor` says how far to go in the next frame, or 0 to stop. */
  async function run(ticksFor, goal) {
    const givesUpAt = realNow() + GIVE_UP_MS;
    for (;;) {
      const snapshot = window.hallowmaze.snapshot();
      if (realNow() > givesUpAt)
        throw new Error(`Never came to ${goal}: ${JSON.stringify(snapshot)}`);
      // The game does not wait for its picture. Played before that loads, it would never be drawn.
      if (snapshot.screen === 'game' && !pictured) {
        frame();
        if (!pictured) await sleep(TICK_MS);
        continue;
      }
      const ticks = ticksFor(snapshot);
      if (ticks === 0) return;
      await step(ticks);
    }
  }

  window.clock = { step, run, skip, setDate: (local) => void (date = local) };
}
