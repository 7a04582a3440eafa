/** What a test has in place of real pads, real time and real chance. */

/** Runs in the page before the game does. */
export function rigPage() {
  const rig = (window.rig = { pads: [], polls: 0, rumbles: [], skippedMs: 0, hasteMs: 0 });
  const vibrationActuator = { playEffect: async (_, effect) => rig.rumbles.push(effect) };
  navigator.getGamepads = () => {
    rig.polls++;
    return rig.pads.map((pad, index) => pad && { ...pad, index, vibrationActuator });
  };
  // Every game has the same seed, so that a test meets the same land and ghosts each time.
  const { getRandomValues } = crypto;
  rig.seed = 5;
  crypto.getRandomValues = (array) =>
    array.length === 1 ? array.fill(rig.seed) : getRandomValues.call(crypto, array);
  // In haste each frame claims to have taken a fifth of a second, and the game catches up.
  const [now, request] = [performance.now.bind(performance), requestAnimationFrame.bind(window)];
  let lastFrameAt = 0;
  performance.now = () => now() + rig.skippedMs;
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      rig.skippedMs += Math.max(0, rig.hasteMs - (time - lastFrameAt)) * Number(time > lastFrameAt);
      lastFrameAt = time;
      callback(time + rig.skippedMs);
    });
}
