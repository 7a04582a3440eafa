/** Warm is what the player has done, and cold is what is still to do. */
export const LIGHT = {
  body: '#a84a10',
  edge: '#ffb347',
  core: '#fff1c2',
  spill: '#ff9a3c',
  floor: '#2c2008',
} as const;
export const WAKING = '#7fdcff';
/** In its stead where blocks wear the players' colours, one of which it is too like. */
export const NOBODYS = '#9d86ff';
/** Far from the reds and pinks, which are for danger. */
export const TOO_SHORT = '#62a8ff';
/** Round a block that is worth ringing before any other. No place's walls are of it, and no lamp. */
export const WANTED = '#ffc4f4';
