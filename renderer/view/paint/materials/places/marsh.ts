/** Mossy banks, thick with reeds, round wet ground. */
import type { Material } from '../material';
import { festoon, flower, twinkle } from '../ornaments';
import { oval, times } from '../sketch';

export default {
  floor: {
    width: 7,
    height: 5,
    colour: '#141a18',
    draw(it) {
      const ripple = (x: number, y: number): string => {
        const size = it.chance(0.16, 0.3);
        return oval(x, y, size, size / 2.6) + oval(x, y, 2 * size, size / 1.3);
      };
      it.fill(
        '#1c2826',
        it.strewn(16, (x, y) => oval(x, y, it.chance(0.5, 0.95), it.chance(0.2, 0.4))),
      );
      it.line('#344846', 0.03, it.strewn(14, ripple));
      it.line(
        '#2a3a38',
        0.03,
        it.strewn(24, (x, y) => `M${x} ${y}h${it.chance(0.15, 0.4)}`),
      );
    },
  },
  gleam: oval(-0.6, -0.4, 2.2, 0.35) + oval(0.7, 0.5, 2, 0.3),
  top: {
    width: 3,
    height: 3,
    colour: '#3e7a4e',
    draw(it) {
      it.fill(
        '#306440',
        it.strewn(40, (x, y) => oval(x, y, it.chance(0.1, 0.24), 0.1)),
      );
      it.fill(
        '#5c9c5c',
        it.strewn(46, (x, y) => oval(x, y, it.chance(0.05, 0.14), 0.05)),
      );
    },
  },
  front: {
    width: 2,
    height: 1,
    colour: '#4c3c2a',
    draw(it) {
      it.line(
        '#2a2018',
        0.04,
        it.strewn(20, (x, y) => `M${x} ${y}q.07.1 0 .2t0 .2`),
      );
      it.line('#80a098', 0.035, 'M0 .89h2');
    },
  },
  edgings: [
    { colour: '#1c3424', width: 0.16 },
    { colour: '#62a464', width: 0.1 },
  ],
  trims: [
    {
      on: ['back', 'flank', 'front'],
      apart: 1 / 3,
      draw(it) {
        const [y, size] = [it.chance(-0.02, 0.05), it.chance(0.1, 0.15)];
        it.fill('#244430', oval(0, y + 0.04, size + 0.02, size));
        it.fill('#62a464', oval(0, y, size, size * 0.85));
      },
    },
    {
      on: ['back', 'foot'],
      apart: 0.5,
      draw(it) {
        const x = it.chance(-0.12, 0.12);
        const blades = times(
          4,
          (nth) =>
            `M${x + 0.03 * nth - 0.05} .03q0-.2 ${0.09 * nth - 0.135} ${-it.chance(0.24, 0.4)}`,
        );
        it.line('#14241a', 0.07, blades);
        it.line('#94bc70', 0.03, blades);
        if (it.chance() > 0.5) it.solid('#a87c50', oval(x + 0.03, -0.34, 0.035, 0.09));
      },
    },
  ],
  weather: {
    usual: {
      shape: 'M-.24 .05q.12-.08.24 0t.24 0M-.14 -.07q.12-.08.24 0',
      width: 0.05,
      colour: '#6c9498',
      drift: { x: 0.5, y: -0.1, swing: 0.15 },
      seconds: 6,
    },
  },
  lamps: ['toadstool', 'lily', 'lantern'],
  blooms: [twinkle, flower('#ffb0d8'), flower('#fff8e0')],
  hangings: [
    festoon,
    (it) => it.shine(oval(-0.3, 0.2, 0.025) + oval(0.05, 0.32, 0.025) + oval(0.3, 0.14, 0.025)),
  ],
} satisfies Material;
