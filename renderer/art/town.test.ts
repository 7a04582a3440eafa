import { expect, test } from 'vitest';
import { FRIGHT_COLOURS, GHOST_COLOURS, PLAYER_COLOURS, WISP_COLOURS } from './cast';
import { townColours } from './town';

const FIGURES = [GHOST_COLOURS, FRIGHT_COLOURS, WISP_COLOURS, PLAYER_COLOURS].flatMap(
  Object.values,
);

/** In levels of red, green and blue together. */
function apart(...colours) {
  const [a, b] = colours.map((hex) => hex.match(/\w\w/g).map((pair) => parseInt(pair, 16)));
  return Math.hypot(...a.map((level, i) => level - b[i]));
}

test.each([false, true])('no figure is the colour of any ground (high contrast: %s)', (isHigh) => {
  for (const { ground } of townColours(isHigh).storeys)
    for (const figure of FIGURES) expect(apart(figure, ground)).toBeGreaterThan(140);
});

test.each([false, true])('no ground is the colour of the drop (high contrast: %s)', (isHigh) => {
  const { storeys, drop } = townColours(isHigh);
  for (const { ground } of storeys) expect(apart(ground, drop)).toBeGreaterThan(50);
});
