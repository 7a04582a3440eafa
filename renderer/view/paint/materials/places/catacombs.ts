/** Walls of stacked bones, on a floor of small bricks. */
import type { Material } from '../material';
import { flower, ROUND_ARCH, twinkle, windows } from '../ornaments';
import { oval } from '../sketch';

export default {
  floor: {
    width: 1,
    height: 1,
    colour: '#0e0c0a',
    draw(it) {
      const pair = (x: number, y: number): string =>
        (x + y) % 1 === 0
          ? `M${x + 0.02} ${y + 0.02}h.46v.21h-.46zM${x + 0.02} ${y + 0.27}h.46v.21h-.46z`
          : `M${x + 0.02} ${y + 0.02}h.21v.46h-.21zM${x + 0.27} ${y + 0.02}h.21v.46h-.21z`;
      it.fill('#28231e', it.laid(0.5, 0.5, pair));
    },
  },
  gleam: oval(0, 0, 1.3, 1),
  top: {
    width: 3,
    height: 2,
    colour: '#342c24',
    draw(it) {
      const bone = (x: number, y: number): string => {
        const [left, right] = [y + it.chance(-0.03, 0.03), y + it.chance(-0.03, 0.03)];
        const knuckles = (at: number, down: number): string =>
          oval(at, down - 0.04, 0.052) + oval(at, down + 0.04, 0.052);
        return `M${x + 0.1} ${left + 0.035}L${x + 0.64} ${right + 0.035}v-.07L${x + 0.1} ${left - 0.035}z${knuckles(x + 0.1, left)}${knuckles(x + 0.64, right)}`;
      };
      it.fill('#887c64', it.laid(0.75, 0.2, bone, 0.5));
    },
  },
  front: {
    width: 1,
    height: 1,
    colour: '#241e18',
    draw(it) {
      const each = (shape: (x: number, y: number) => string): string =>
        it.laid(1 / 3, 1 / 3, (x, y) => shape(x + 1 / 6, y + 0.04));
      it.fill(
        '#b4a88c',
        each((x, y) => `${oval(x, y, 0.14, 0.12)}M${x - 0.075} ${y}v.18h.15v-.18z`),
      );
      it.fill(
        '#241e18',
        each((x, y) => oval(x - 0.058, y + 0.02, 0.04) + oval(x + 0.058, y + 0.02, 0.04)),
      );
    },
  },
  edgings: [
    { colour: '#1c1812', width: 0.18 },
    { colour: '#f0e4c8', width: 0.09 },
  ],
  trims: [
    {
      on: ['back', 'front'],
      apart: 0.25,
      draw: (it) => it.solid('#f0e4c8', oval(0, 0, 0.06, 0.085)),
    },
    { on: ['flank'], apart: 0.25, draw: (it) => it.solid('#f0e4c8', oval(0, 0, 0.085, 0.06)) },
  ],
  weather: {
    usual: {
      shape: 'M0 -.1v.2',
      width: 0.035,
      colour: '#88a0c0',
      drift: { x: 0, y: 4, swing: 0 },
      seconds: 0.9,
    },
  },
  lamps: ['skull', 'brazier', 'candle'],
  blooms: [flower('#ff9830', '#a03818'), flower('#e04890'), twinkle],
  hangings: [
    windows(ROUND_ARCH),
    (it) =>
      it.shine(
        [-1 / 3, 0, 1 / 3]
          .map((x) => oval(x - 0.058, 0.215, 0.03) + oval(x + 0.058, 0.215, 0.03))
          .join(''),
      ),
  ],
} satisfies Material;
