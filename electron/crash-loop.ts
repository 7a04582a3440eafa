const MAX_RESTARTS = 2;
const WITHIN_MS = 60_000;

/** Returns a function to call at each crash, which tells whether restarting has stopped helping. */
export function crashLoopDetector(): (nowMs: number) => boolean {
  let recent: number[] = [];

  return (nowMs) => {
    recent = [...recent.filter((atMs) => nowMs - atMs < WITHIN_MS), nowMs];
    return recent.length > MAX_RESTARTS;
  };
}
