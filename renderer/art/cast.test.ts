import { expect, test } from 'vitest';
import { FRIGHT_COLOURS, GHOST_COLOURS, GHOST_LOOKS, ghostLayers, isEdible } from './cast';

/** What red, green and blue each add to brightness. The last two follow Machado's simulation. */
const EYES = {
  grey: [0.2126, 0.7152, 0.0722],
  protanopia: [0.114, 0.781, 0.105],
  deuteranopia: [0.278, 0.667, 0.055],
};

const brightness = (hex, weights) =>
  hex
    .match(/\w\w/g)
    .reduce((sum, pair, i) => sum + weights[i] * (parseInt(pair, 16) / 255) ** 2.2, 0);

test.each(Object.entries(EYES))(
  'what may be bitten is twice as bright as any ghost: %s',
  (_, weights) => {
    const of = (colours) => Object.values(colours).map((hex) => brightness(hex, weights));
    expect(Math.min(...of(FRIGHT_COLOURS))).toBeGreaterThan(2 * Math.max(...of(GHOST_COLOURS)));
  },
);

test('no drawing serves both a ghost that is dangerous and one that may be bitten', () => {
  const artOf = (looks) =>
    Object.keys(GHOST_COLOURS).flatMap((name) =>
      looks.flatMap((look) => ghostLayers(name, look, 0).map(({ art }) => art)),
    );
  const edible = new Set(artOf(GHOST_LOOKS.filter(isEdible)));
  const dangerous = artOf(GHOST_LOOKS.filter((look) => !isEdible(look)));
  expect(dangerous.filter((art) => edible.has(art))).toEqual([]);
});
