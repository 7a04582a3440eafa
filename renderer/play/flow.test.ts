import { expect, test } from 'vitest';
import { Flow } from './flow';

const PAUSED = { name: 'held', menuFor: null };

function flowAfter(...steps) {
  const flow = new Flow({ countsIn: true });
  for (const step of steps) step(flow);
  return flow;
}

const pause = (flow) => flow.pause();
const resume = (flow) => flow.resume();
const openMenu = (flow) => flow.openMenu(1);
const closeMenu = (flow) => flow.closeMenu();
const tell = (flow) => flow.tell('opening');
const closeStory = (flow) => flow.closeStory();
const end = (flow) => flow.end();
const goAway = (flow) => flow.setAway(true);
const comeBack = (flow) => flow.setAway(false);
const unplug = (flow) => flow.unplug();

test('a tally goes by itself after six seconds, into a pause if the players have gone', () => {
  const seen = [comeBack, goAway].flatMap((step) => {
    const flow = flowAfter((it) => it.openTally(), step);
    return [1000, 6999, 7000].map((now) => {
      flow.keepTime(now);
      return flow.state.value.name;
    });
  });
  expect(seen).toEqual(['tally', 'tally', 'playing', 'tally', 'tally', 'held']);
});

test('resuming counts three, two, one, and then plays', () => {
  const flow = flowAfter(pause, resume);
  const seen = [9000, 9449, 9450, 9900, 10_349, 10_350].map((now) => {
    flow.keepTime(now);
    return flow.is('counting') ? flow.count.value : flow.state.value.name;
  });
  expect(seen).toEqual([3, 3, 2, 1, 1, 'playing']);
});

test('a pause during the count holds the game, and the count starts again', () => {
  const flow = flowAfter(pause, resume);
  for (const now of [0, 1000]) flow.keepTime(now);
  flow.pause();
  flow.keepTime(5000);
  expect(flow.state.value).toEqual(PAUSED);
  flow.resume();
  flow.keepTime(6000);
  expect([flow.is('counting'), flow.count.value]).toEqual([true, 3]);
});

test('a replay resumes with no count', () => {
  const flow = new Flow({ countsIn: false });
  flow.pause();
  flow.resume();
  expect(flow.is('playing')).toBe(true);
});

test.each([
  ['a seat’s menu', openMenu, closeMenu],
  ['a story', tell, closeStory],
])('%s holds the game, and what came meanwhile pauses it afterwards', (_, open, close) => {
  const stateAfter = (...steps) => flowAfter(open, ...steps).state.value;
  expect(stateAfter(pause, resume, goAway, unplug)).toEqual(stateAfter());
  expect(stateAfter(close).name).toBe('playing');
  expect(stateAfter(goAway, comeBack, close).name).toBe('playing');
  expect(stateAfter(goAway, close)).toEqual(PAUSED);
  expect(stateAfter(unplug, close)).toEqual(PAUSED);
});

test('an unplugged pad pauses the game once', () => {
  const flow = flowAfter(unplug);
  expect(flow.state.value).toEqual(PAUSED);
  flow.resume();
  for (const now of [0, 2000]) flow.keepTime(now);
  expect(flow.is('playing')).toBe(true);
});

test('nothing resumes a game while a player has nothing to steer with', () => {
  const [lack, find] = [true, false].map((is) => (flow) => flow.setShortHanded(is));
  expect(flowAfter(lack, resume).state.value).toEqual(PAUSED);
  expect(flowAfter(pause, resume, lack).state.value).toEqual(PAUSED);
  expect(flowAfter(tell, lack, closeStory).state.value).toEqual(PAUSED);
  expect(flowAfter(lack, find).state.value).toEqual(PAUSED);
  expect(flowAfter(lack, find, resume).is('counting')).toBe(true);
});

test('coming back to the window does not resume', () => {
  expect(flowAfter(goAway, comeBack).state.value).toEqual(PAUSED);
});

test('an ending is told before the game ends', () => {
  const flow = flowAfter((it) => it.end('ending'));
  expect(flow.state.value).toMatchObject({ name: 'story', scene: 'ending' });
  flow.closeStory();
  expect(flow.is('ended')).toBe(true);
});

test.each([
  ['tell', 'playing'],
  ['end', 'ended'],
])('to %s with several scenes is to close each in turn', (how, last) => {
  const flow = flowAfter((it) => it[how]('first', 'second'));
  const seen = [0, 1].map(() => [flow.state.value.scene, flow.closeStory()][0]);
  expect([...seen, flow.state.value.name]).toEqual(['first', 'second', last]);
});

test('nothing moves a game that has ended, or gets past the pause but resuming', () => {
  const others = [pause, openMenu, closeMenu, tell, closeStory, goAway, comeBack, unplug, end];
  expect(flowAfter(end, ...others, resume).is('ended')).toBe(true);
  expect(flowAfter(pause, ...others).state.value).toEqual(PAUSED);
});

test('a pause comes back to a choice that is owed, and to play once it is made', () => {
  const flow = new Flow({ countsIn: true });
  const after = (step) => (step(), flow.state.value.name);
  const steps = ['openChoice', 'pause', 'closeChoice', 'resume', 'closeChoice', 'pause', 'resume'];
  expect(steps.map((step) => after(() => flow[step]())).join(' ')).toBe(
    'choice held held choice playing held counting',
  );
});
