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
  play: 'M8 5l11 7-11 7z',
  step: 'M6 5l9 7-9 7zM19 5v14',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3',
  pencil: 'M4 20l1-5L16 4l4 4L9 19z',
  line: 'M5 19L19 5',
  frame: 'M4 6h16v12H4z',
  block: 'M4 6h16v12H4zM5 9h14M5 12h14M5 15h14',
  fill: 'M3 12l8-8 7 7-8 8zM4 12h13M20 15v5',
  across: 'M12 3v18M8 8l-5 4 5 4M16 8l5 4-5 4',
  both: 'M12 3v18M3 12h18M6 6h.1M18 6h.1M6 18h.1M18 18h.1',
  none: 'M12 4a8 8 0 1 0 .01 0M6.5 17.5l11-11',
  home: 'M4 12l8-8 8 8M7 10v10h10V10',
  map: 'M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14',
  wall: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3',
  gap: 'M4 11l7-7M4 19L19 4M12 20l8-8',
  door: 'M3 11h18M3 17h18M7 7v13M12 4v16M17 7v13',
  ladder: 'M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10',
  tick: 'M4 13l6 6L20 6',
  friend: 'M12 3a4 4 0 1 0 .01 0M4 21a8 7 0 0 1 16 0z',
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
