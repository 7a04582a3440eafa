import { expect, test } from 'vitest';
import { placeOfTheme, themeOf } from '../../../../art/themes';
import { DIRECTIONS } from '../../../../maze/direction';
import { ARCADE_MAZES } from '../../nights';
import { neighbourTowards, STOPS } from './road';

test('each night has a stop, in the place where it is played', () => {
  expect(STOPS.map(({ place }) => place)).toEqual(
    ARCADE_MAZES.map((maze) => placeOfTheme(themeOf(maze))),
  );
});

test('the arrows follow the road both ways, from every stop', () => {
  for (let night = 1; night <= STOPS.length; night++) {
    const reached = DIRECTIONS.flatMap((dir) => neighbourTowards(night, dir) ?? []);
    const beside = [night - 1, night + 1].filter((it) => STOPS[it - 1]);
    expect(new Set(reached)).toEqual(new Set(beside));
  }
});
