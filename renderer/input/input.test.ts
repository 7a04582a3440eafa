import { describe, expect, test } from 'vitest';
import { couch } from '../../tests/support/couch';
import {
  BUTTONS_ONLY_PAD,
  NINTENDO_PAD,
  PAD_LAYOUTS,
  STANDARD_PAD,
} from '../../tests/support/pads';
import { LEFT } from '../maze/direction';
import { DEFAULT_KEYS } from './bindings';
import { bindingsFrom1, bindingsSchema } from './stored-bindings';

test.each([2, 3, 4, 5, 6, 7, 8, 9, 10, 12])(
  'a pad with %d buttons can pause, confirm and go back',
  (buttons) => {
    const { plugIn, screens, heard } = couch();
    const pad = plugIn({ ...PAD_LAYOUTS[1], buttons });
    pad.tap('up', ...Array(buttons).keys());
    expect(heard()).toMatch(/back confirm/);
    screens.open('game', null);
    pad.tap(...Array(buttons).keys());
    expect(heard().match(/pause/g)).toHaveLength(1);
  },
);

test.each([
  ['has no axes', BUTTONS_ONLY_PAD, ['up']],
  [
    'has axes with nothing behind them',
    { ...BUTTONS_ONLY_PAD, axes: 4 },
    ['up', 'down', 'left', 'right'],
  ],
])('a pad that %s asks to be set up', (_, layout, presses) => {
  for (const screen of ['settings', 'game']) {
    const { plugIn, input, screens } = couch();
    const asked = [];
    input.onCannotSteer = ({ id }) => asked.push(id);
    screens.open(screen, null);
    plugIn(layout).tap(...presses);
    expect(asked, screen).toEqual(['pad-0']);
  }
});

test('a press that has done its job is not heard again until a lull, or another button', () => {
  const { plugIn, input, screens, heard, wait } = couch();
  // Where two quick presses count as two, so that only echoes go unheard.
  screens.open('lobby', null);
  const pad = plugIn(STANDARD_PAD);
  const join = { device: 'pad-0', control: 'confirm', isRepeat: false };
  input.ignoreEchoes(join);
  pad.tap(0, 0, 0, 0, 0, 0);
  expect(heard()).toBe('');
  wait(500);
  pad.tap(0, 0);
  expect(heard()).toBe('confirm confirm');
  input.ignoreEchoes(join);
  pad.tap('up', 0);
  expect(heard()).toBe('up confirm');
});

test.each([
  ['ControlLeft', { ctrlKey: true }],
  ['AltLeft', { altKey: true }],
  ['MetaLeft', { metaKey: true }],
  ['KeyC', { ctrlKey: true }],
  ['Tab', {}],
  ['F11', {}],
])('rebinding is told that %s %j cannot be had', (code, modifiers) => {
  const { key, type, input } = couch();
  const told = [];
  input.capture = { key: (it) => told.push(it), reservedKey: () => told.push('reserved') };
  key('keydown', code, modifiers);
  key('keydown', code, { ...modifiers, repeat: true });
  type('ShiftLeft');
  expect(told).toEqual(['reserved', 'ShiftLeft']);
});

describe('on a Nintendo pad', () => {
  const { 'arrows.extra': _, ...keys } = DEFAULT_KEYS;
  const released = (swapFaceButtons, pads = {}) => ({
    swapFaceButtons,
    bindings: bindingsSchema.parse(
      bindingsFrom1({ settings: { swapFaceButtons }, bindings: { keys, pads } }),
    ),
  });
  const usual = released(true).bindings.pads.nintendo;
  const byHand = { standard: { ...usual, confirm: [1], back: [0] } };

  test.each([
    ['by default', {}, 'confirm back'],
    ['with the swap', { swapFaceButtons: true }, 'back confirm'],
    ['with a released profile', released(false), 'confirm back'],
    ['with a released profile that had the swap', released(true), 'confirm back'],
    ['with a released profile that was rebound', released(false, byHand), 'confirm back'],
    ['with a released profile that had both', released(true, byHand), 'back confirm'],
  ])('%s, A and B are as their owner expects', (_name, profile, jobs) => {
    const { plugIn, heard } = couch(profile);
    plugIn(NINTENDO_PAD).tap(1, 0);
    expect(heard()).toBe(jobs);
  });

  test('a released key binding is not taken for the new Special', () => {
    const bindings = { keys: { ...keys, pause: 'Slash' }, pads: {} };
    expect(bindingsFrom1({ settings: { swapFaceButtons: false }, bindings }).keys).toMatchObject({
      pause: 'Slash',
      'arrows.extra': 'Period',
    });
  });
});

test('each half of the keyboard has Special', () => {
  const { type, heard } = couch();
  type('KeyX', 'Slash');
  expect(heard(({ device, control }) => `${device}.${control}`)).toBe('wasd.extra arrows.extra');
});

test('a key let go under Command, which macOS does not report, is not held for ever', () => {
  const { key, input } = couch();
  key('keydown', 'ArrowLeft');
  expect(input.takeSteering(['arrows']).dir).toBe(LEFT);
  key('keydown', 'MetaLeft', { metaKey: true });
  key('keyup', 'MetaLeft');
  expect(input.takeSteering(['arrows'])).toEqual({});
});

describe('a new screen', () => {
  test('ignores a direction held on a pad, and rolled round, until it is let go', () => {
    const { plugIn, screens, wait, heard, input } = couch();
    const pad = plugIn(STANDARD_PAD);
    pad.set('down');
    wait();
    screens.open('paused', null);
    wait(2000);
    pad.set('left');
    wait(2000);
    expect(input.takeSteering(['pad-0']).dir).toBe(LEFT);
    pad.set();
    wait();
    pad.tap('up');
    expect(heard()).toBe('down up');
  });

  test('ignores the repeats of a key that was down', () => {
    const { key, screens, heard } = couch();
    key('keydown', 'ArrowDown');
    screens.open('game-over', null);
    key('keydown', 'ArrowDown', { repeat: true });
    key('keydown', 'ArrowUp');
    key('keydown', 'ArrowUp', { repeat: true });
    expect(heard()).toBe('down up up');
  });

  test.each([
    ['game-over', 'Enter', 100, ['Enter'], ''],
    ['game-over', 'Escape', 100, ['Escape'], ''],
    ['editor', 'Enter', 100, ['Enter'], ''],
    ['game-over', 'Enter', 400, ['Enter'], 'confirm'],
    ['game-over', 'Escape', 0, ['Enter'], 'confirm'],
    ['confirm', 'Enter', 0, ['ArrowLeft', 'Enter'], 'left confirm'],
    ['name', 'Enter', 0, ['KeyZ', 'Enter'], 'confirm'],
    ['modes', 'Enter', 0, ['Enter'], 'confirm'],
  ])('%s, opened by %s, hears after %d ms of %j: “%s”', (name, first, ms, then, expected) => {
    const { type, screens, wait, heard } = couch();
    type(first);
    screens.open(name, null);
    heard();
    wait(ms);
    type(...then);
    expect(heard()).toBe(expected);
  });

  test('that was underneath does not start again what a double press has left', () => {
    const { type, screens, heard } = couch();
    screens.open('game-over', null);
    type('Enter');
    screens.close();
    type('Enter');
    expect(heard()).toBe('confirm');
  });
});
