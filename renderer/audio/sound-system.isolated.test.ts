import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createSoundSystem } from './sound-system';
import type { Studio } from './studio';

/** Each buffer is just its name, and each bar is two beats in a second. */
vi.mock('./studio', () => ({
  createStudio: () =>
    ({
      recordTake: async (effect) => effect as never,
      async recordBar(tune, bar) {
        const delayMs = delaysMs.shift();
        if (delayMs) await new Promise((done) => setTimeout(done, delayMs));
        return {
          stems: (tune === 'graveyard' ? ['fright', 0, 1, 2, 3] : [0]).map((layer) => ({
            layer,
            sound: `${tune} ${bar}` as never,
          })),
          beats: 2,
          resumes: tune !== 'title',
          seconds: 1,
        };
      },
    }) satisfies Studio,
}));

let device: FakeContext | undefined;
/** How long each of the next bars takes to make. */
let delaysMs: number[];
let started: string[];
let sources: FakeNode[];

class FakeContext extends EventTarget {
  state = 'suspended';
  currentTime = 0;

  async resume() {
    this.state = 'running';
    this.dispatchEvent(new Event('statechange'));
  }
}

/** Jumps to each target at its time, instead of gliding. */
class FakeParam {
  changes: { target: number; at: number }[];

  constructor(target: number) {
    this.changes = [{ target, at: -Infinity }];
  }

  get value(): number {
    return this.changes.findLast(({ at }) => at <= device!.currentTime)!.target;
  }

  setTargetAtTime = (target: number, at: number) => this.changes.push({ target, at });
  cancelScheduledValues = (from: number) =>
    (this.changes = this.changes.filter(({ at }) => at < from));
  setValueAtTime = () => ({ linearRampToValueAtTime() {} });
}

class FakeNode extends EventTarget {
  context: FakeContext;
  buffer: string;
  startsAt = 0;
  type: string;
  gain: FakeParam;
  outputs: (FakeNode | undefined)[] = [];

  constructor(context: FakeContext, { buffer = '', type = '', gain = 1 } = {}) {
    super();
    this.context = device = context;
    this.buffer = buffer;
    this.type = type;
    this.gain = new FakeParam(gain);
  }

  connect(next: FakeNode) {
    this.outputs.push(next);
    return next;
  }

  start(at: number) {
    this.startsAt = at;
    started.push(this.buffer);
    sources.push(this);
  }

  disconnect() {}
  stop() {}
}

/** For each way from a node to the speakers that is open now, the filters along it. */
function routesFrom(node: FakeNode | undefined): string[] {
  if (!node) return [''];
  if (node.gain.value === 0) return [];
  return node.outputs.flatMap(routesFrom).map((route) => node.type + route);
}

const layersHeard = () => sources.slice(-4).map((stem) => routesFrom(stem).length);

async function wait(seconds: number): Promise<void> {
  for (let tenth = 0; tenth < seconds * 10; tenth++) {
    await vi.advanceTimersByTimeAsync(100);
    if (device?.state === 'running') device.currentTime += 0.1;
  }
}

beforeEach(() => {
  device = undefined;
  delaysMs = [];
  started = [];
  sources = [];
  vi.useFakeTimers();
  vi.stubGlobal('AudioContext', FakeContext);
  for (const node of [
    'Gain',
    'BiquadFilter',
    'WaveShaper',
    'DynamicsCompressor',
    'StereoPanner',
    'AudioBufferSource',
  ]) {
    vi.stubGlobal(`${node}Node`, FakeNode);
  }
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('the device is not opened until there is something to hear', async () => {
  const sound = createSoundSystem();
  sound.setVolumes({ music: 0.5, effects: 0.5 });
  sound.setUrgency(1);
  sound.setLayers(1);
  sound.setMuffled(true);
  sound.setTune(null);
  await wait(1);
  expect(device).toBeUndefined();
});

test('what is asked for while the page is busy is heard once it is free', async () => {
  let free;
  const sound = createSoundSystem(() => new Promise((resolve) => (free = resolve)));
  sound.wake();
  sound.setTune('title');
  sound.setTune(null);
  sound.play('ready');
  await wait(1);
  expect(device).toBeUndefined();
  free();
  await wait(1);
  expect(started).toEqual(['ready']);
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
  sound.setTune(null);
  await wait(2);
  started = [];
  sound.setTune(tune);
  await wait(1);
  expect(started[0]).toBe(bar);
});

test('a machine that has been slow once leaves no gap when it is slower still', async () => {
  delaysMs = [900, 0, 0, 0, 0, 0, 1800];
  const sound = createSoundSystem();
  sound.wake();
  sound.setTune('danse');
  await wait(10);
  expect(sources.length).toBeGreaterThan(8);
  for (const [bar, { startsAt }] of sources.entries())
    expect(startsAt - sources[0].startsAt).toBeCloseTo(bar);
});

test('no timer runs once the music has stopped', async () => {
  const sound = createSoundSystem();
  sound.wake();
  sound.setTune('danse');
  await wait(2);
  sound.setTune('title');
  sound.setTune(null);
  await wait(0.1);
  expect(vi.getTimerCount()).toBe(0);
});

async function playGraveyard(layers?: number) {
  const sound = createSoundSystem();
  if (layers !== undefined) sound.setLayers(layers);
  sound.wake();
  sound.setTune('graveyard');
  await wait(1.2);
  return sound;
}

test.each([
  [undefined, [1, 1, 1, 1]],
  [1, [1, 1, 0, 0]],
  [99, [1, 1, 1, 1]],
  [-1, [1, 0, 0, 0]],
  [NaN, [1, 0, 0, 0]],
])('with its layers set to %s, a tune starts with %j', async (layers, heard) => {
  await playGraveyard(layers);
  expect(layersHeard()).toEqual(heard);
});

test('layers come in on the next beat, and drop out at once', async () => {
  const sound = await playGraveyard(0);
  sound.setLayers(2);
  await wait(0.2);
  expect(layersHeard()).toEqual([1, 0, 0, 0]);
  await wait(0.2);
  expect(layersHeard()).toEqual([1, 1, 1, 0]);
  sound.setLayers(1);
  expect(layersHeard()).toEqual([1, 1, 0, 0]);
});

test('a layer that is lost before its beat never comes in', async () => {
  const sound = await playGraveyard(0);
  sound.setLayers(3);
  sound.setLayers(1);
  await wait(1);
  expect(layersHeard()).toEqual([1, 1, 0, 0]);
});

test('a fright comes and goes on the beat, while the tune steps back and plays on', async () => {
  const sound = await playGraveyard(0);
  const gains = () => sources.slice(0, 2).map(({ outputs }) => outputs[0].gain.value);
  sound.setLayers(0, ['fright']);
  await wait(0.2);
  expect(gains()).toEqual([0, 1]);
  await wait(0.3);
  expect(gains()).toEqual([1, 0.7]);
  sound.setLayers(0);
  await wait(0.2);
  expect(gains()).toEqual([1, 0.7]);
  await wait(0.3);
  expect(gains()).toEqual([0, 1]);
  expect([...new Set(started)]).toEqual([0, 1, 2, 3].map((bar) => `graveyard ${bar}`));
});

test('the king is not heard to be hurt by every wisp of a save', async () => {
  const sound = createSoundSystem();
  sound.wake();
  for (let wisp = 0; wisp < 10; wisp++) {
    sound.play('keeper-hurt');
    await wait(0.1);
  }
  expect(started).toHaveLength(4);
});

test('muffling dulls the music and not the effects, until it is turned off', async () => {
  const sound = await playGraveyard();
  const music = sources[1];
  sound.setMuffled(true);
  sound.play('time-slows');
  await wait(0.1);
  expect(routesFrom(music)).toEqual(['lowpass']);
  expect(routesFrom(sources.find(({ buffer }) => buffer === 'time-slows'))).toEqual(['']);
  sound.setMuffled(false);
  expect(routesFrom(music)).toEqual(['']);
});
