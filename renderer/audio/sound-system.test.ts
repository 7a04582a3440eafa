import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createSoundSystem } from './sound-system';
import type { Studio } from './studio';

/** Each buffer is just its name, and each bar lasts a second. */
vi.mock('./studio', () => ({
  createStudio: () =>
    ({
      recordTake: async (effect) => effect as never,
      recordBar: async (tune, bar) => ({
        stems: [{ layer: 0, sound: `${tune} ${bar}` as never }],
        beats: 2,
        resumes: tune !== 'title',
        seconds: 1,
      }),
    }) satisfies Studio,
}));

let device: FakeContext | undefined;
let started: string[];

class FakeContext extends EventTarget {
  state = 'suspended';
  currentTime = 0;

  async resume() {
    this.state = 'running';
    this.dispatchEvent(new Event('statechange'));
  }
}

class FakeNode extends EventTarget {
  gain = { setValueAtTime: () => ({ linearRampToValueAtTime() {} }) };
  context: FakeContext;
  buffer: string;

  constructor(context: FakeContext, { buffer = '' } = {}) {
    super();
    this.context = device = context;
    this.buffer = buffer;
  }

  connect = (next: FakeNode) => next;
  start = () => started.push(this.buffer);
  disconnect() {}
  stop() {}
}

async function wait(seconds: number): Promise<void> {
  for (let tenth = 0; tenth < seconds * 10; tenth++) {
    await vi.advanceTimersByTimeAsync(100);
    if (device?.state === 'running') device.currentTime += 0.1;
  }
}

beforeEach(() => {
  device = undefined;
  started = [];
  vi.useFakeTimers();
  vi.stubGlobal('AudioContext', FakeContext);
  for (const node of ['Gain', 'BiquadFilter', 'WaveShaper', 'StereoPanner', 'AudioBufferSource']) {
    vi.stubGlobal(`${node}Node`, FakeNode);
  }
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('the device is not opened until there is something to hear', () => {
  const sound = createSoundSystem();
  sound.setVolumes({ music: 0.5, effects: 0.5 });
  sound.setUrgency(1);
  sound.setTune(null);
  expect(device).toBeUndefined();
});

test('of the effects asked for while asleep, only that of the waking press is heard', async () => {
  const sound = createSoundSystem();
  sound.play('pumpkin');
  sound.play('death');
  await wait(1);
  sound.wake();
  sound.play('menu-confirm');
  await wait(1);
  expect(started).toEqual(['menu-confirm']);
});

test('an effect asked for twice in one frame is played once', async () => {
  const sound = createSoundSystem();
  sound.wake();
  sound.play('sweet');
  sound.play('sweet');
  await wait(1);
  expect(started).toEqual(['sweet']);
});

test('asking for the same tune again does not restart it', async () => {
  const sound = createSoundSystem();
  for (let frame = 0; frame < 5; frame++) {
    sound.setTune('title');
    await wait(1);
  }
  expect(started).toEqual(['title 0', 'title 1']);
});

test.each([
  ['mountain-king', 'mountain-king 3'],
  ['title', 'title 0'],
] as const)('%s, interrupted in its fourth bar, comes back at "%s"', async (tune, bar) => {
  const sound = createSoundSystem();
  sound.wake();
  sound.setTune(tune);
  await wait(3.5);
  sound.setTune('fright');
  await wait(2);
  started = [];
  sound.setTune(tune);
  await wait(1);
  expect(started[0]).toBe(bar);
});

test('no timer runs once the music has stopped', async () => {
  const sound = createSoundSystem();
  sound.wake();
  sound.setTune('danse');
  await wait(2);
  sound.setTune('fright');
  sound.setTune(null);
  await wait(0.1);
  expect(vi.getTimerCount()).toBe(0);
});
