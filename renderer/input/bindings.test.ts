import fc from 'fast-check';
import { expect, test } from 'vitest';
import '../../tests/support/arbitraries';
import { DEFAULT_KEYS, KEY_ACTIONS, padBindingsFor, rebindButton, rebindKey } from './bindings';
import { CONTROLS } from './controls';
import { meaningOfKey } from './keyboard';

test('a key that is taken swaps places', () => {
  const keys = rebindKey(DEFAULT_KEYS, 'wasd.up', 'KeyP');
  expect([keys['wasd.up'], keys.pause]).toEqual(['KeyP', 'KeyW']);
});

test('after any rebinding, every action has its own key and menus answer to arrows and Enter', () => {
  const anyCode = fc.constantFrom(...Object.values(DEFAULT_KEYS), 'KeyZ', 'Digit1');
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.constantFrom(...KEY_ACTIONS), anyCode)), (changes) => {
      const keys = changes.reduce((soFar, change) => rebindKey(soFar, ...change), DEFAULT_KEYS);
      expect(new Set(Object.values(keys)).size).toBe(KEY_ACTIONS.length);
      const inMenu = ['ArrowDown', 'Enter', 'Escape'].map(
        (code) => meaningOfKey(code, keys, true).control,
      );
      expect(inMenu).toEqual(['down', 'confirm', 'back']);
    }),
  );
});

test('after any rebinding, no button has two jobs and a pad can still work the menus', () => {
  const changes = fc.array(fc.tuple(fc.constantFrom(...CONTROLS), fc.nat(15)), { maxLength: 30 });
  fc.assert(
    fc.property(fc.constantFrom('standard', '081f:e401', 'constructor'), changes, (kind, list) => {
      const initial = padBindingsFor({ keys: DEFAULT_KEYS, pads: {} }, kind);
      const pad = list.reduce((soFar, change) => rebindButton(soFar, ...change) ?? soFar, initial);
      const buttons = Object.values(pad).flat();
      expect(new Set(buttons).size).toBe(buttons.length);
      for (const control of ['confirm', 'back', 'pause']) expect(pad[control]).not.toEqual([]);
    }),
  );
});
