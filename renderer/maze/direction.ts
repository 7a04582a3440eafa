export const UP = 0;
export const LEFT = 1;
export const DOWN = 2;
export const RIGHT = 3;

/** Numbered anticlockwise, so that directions index tables and opposites are two apart. */
export type Direction = typeof UP | typeof LEFT | typeof DOWN | typeof RIGHT;

export const DIRECTIONS = [UP, LEFT, DOWN, RIGHT] as const;
export const DIRECTION_NAMES = ['up', 'left', 'down', 'right'] as const;
export type DirectionName = (typeof DIRECTION_NAMES)[number];

export const DX = [0, -1, 0, 1] as const;
export const DY = [-1, 0, 1, 0] as const;

export function opposite(dir: Direction): Direction {
  return ((dir + 2) % 4) as Direction;
}

export function isHorizontal(dir: Direction): boolean {
  return dir === LEFT || dir === RIGHT;
}
