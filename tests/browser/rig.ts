/** What a test has in place of real pads and real chance. */

/** Runs in the page before the game does. */
export function rigPage() {
  const rig = (window.rig = { pads: [], polls: 0, rumbles: [] });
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
}

/** Runs in the page too. Synthesising and mixing the sound takes much of a test's time. */
export function silencePage() {
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      if (`${url}`.includes('synthesis')) this.terminate();
    }
  };
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      void this.suspend();
    }
    async resume() {}
  };
}
