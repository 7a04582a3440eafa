import { expect, test } from 'vitest';
import { displaySleepSwitch } from './display-sleep';

test('the display may sleep again after one "no", however many times it was kept awake', () => {
  const running = new Map<number, string>();
  let nextId = 0;
  const keepAwake = displaySleepSwitch({
    start(type) {
      running.set(nextId, type);
      return nextId++;
    },
    stop: (id) => running.delete(id),
  });

  for (let round = 0; round < 2; round++) {
    keepAwake(true);
    keepAwake(true);
    expect([...running.values()]).toEqual(['prevent-display-sleep']);
    keepAwake(false);
    expect(running.size).toBe(0);
  }
});
