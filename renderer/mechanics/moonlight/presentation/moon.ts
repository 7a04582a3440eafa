/** The moon's own icon and colours, in play, on a course's card and in the results. */
export const MOON = [{ art: 'rings/moon' }];
/** A paler `wash` would be fog. */
export const SILVER = {
  core: '#f4f7ff',
  light: '#b9ccff',
  wash: '#3562ff',
  sky: '#141a4a',
} as const;
