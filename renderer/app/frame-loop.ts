/** With nothing moving, only the pads need looking at: briskly if there are any. */
const IDLE_POLL_MS = { withPads: 16, withoutPads: 50 };

interface Frames {
  /** Returns whether something is moving, and so needs the display's next frame. */
  frame(now: number): boolean;
  hasPads(): boolean;
}

/** The game's only loop. The returned function asks for a frame soon. */
export function startFrameLoop({ frame, hasPads }: Frames): () => void {
  let timer: number | undefined;
  let isFrameRequested = false;

  function requestFrame(): void {
    clearTimeout(timer);
    if (isFrameRequested) return;
    isFrameRequested = true;
    requestAnimationFrame((now) => {
      isFrameRequested = false;
      run(now);
    });
  }

  function run(now: number): void {
    let isMoving = false;
    try {
      isMoving = frame(now);
    } finally {
      // One frame that throws must not end the game.
      const wait = hasPads() ? IDLE_POLL_MS.withPads : IDLE_POLL_MS.withoutPads;
      if (isMoving) requestFrame();
      else if (!document.hidden && !isFrameRequested)
        timer = window.setTimeout(() => run(performance.now()), wait);
    }
  }

  document.addEventListener('visibilitychange', requestFrame);
  requestFrame();
  return requestFrame;
}
