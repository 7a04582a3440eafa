/** Blooms and hangings that several places have. */
import { oval, times, type Sketch } from './sketch';

export const flower =
  (petals: string, heart = '#ffe070') =>
  (sketch: Sketch): void => {
    sketch.fill(
      petals,
      times(5, (nth) => oval(0.06 * Math.sin(nth * 1.257), 0.055 * Math.cos(nth * 1.257), 0.042)),
    );
    sketch.fill(heart, oval(0, 0, 0.028));
  };

export const sprig =
  (leaves: string, berries: string) =>
  (sketch: Sketch): void => {
    sketch.fill(leaves, 'M0 0q-.16.02-.16-.11q.14-.02.16.11q.02-.15.16-.12q0 .13-.16.12');
    sketch.fill(berries, oval(0, 0, 0.04));
  };

export function twinkle(sketch: Sketch): void {
  sketch.shine(oval(0, 0, 0.022));
}

export function festoon(sketch: Sketch): void {
  sketch.line('#201828', 0.03, 'M-.5 .04q.5.36 1 0');
  sketch.shine(oval(-0.33, 0.19, 0.04) + oval(0, 0.27, 0.04) + oval(0.33, 0.19, 0.04));
}

export const bunting =
  (...colours: string[]) =>
  (sketch: Sketch): void =>
    colours.forEach((colour, nth) => sketch.solid(colour, `M${-0.47 + nth / 3} .08h.27l-.135.27z`));

/** `shape` is one pane, from its bottom left corner. */
export const windows =
  (shape: string) =>
  (sketch: Sketch): void => {
    const panes = `M-.36 .37${shape}M.14 .37${shape}`;
    sketch.solid('#201828', panes);
    sketch.shine(panes);
    sketch.line('#40281c', 0.03, 'M-.25 .37v-.26M.25 .37v-.26');
  };

export const ROUND_ARCH = 'v-.16a.11 .11 0 0 1 .22 0v.16z';
export const POINTED_ARCH = 'v-.14l.11-.15l.11.15v.14z';
export const SQUARE_PANE = 'v-.25h.22v.25z';
