import type { JSX } from 'preact';

/** Strokes on a 24-unit square. Drawn, since no font can be relied on to have them. */
const PATHS = {
  up: 'M6 15l6-7 6 7',
  left: 'M15 6l-7 6 7 6',
  down: 'M6 9l6 7 6-7',
  right: 'M9 6l7 6-7 6',
  pause: 'M8 5v14M16 5v14',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  erase: 'M9 5h12v14H9l-6-7zM12 9l5 6M17 9l-5 6',
  shift: 'M12 4l8 9h-4v7H8v-7H4z',
  cross: 'M6 6l12 12M18 6L6 18',
  circle: 'M12 5a7 7 0 1 0 .01 0',
  square: 'M6 6h12v12H6z',
  triangle: 'M12 5l8 13H4z',
  dPad: 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
