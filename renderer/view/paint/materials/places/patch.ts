/** Heaps of hay behind rail fences, on ploughed earth. */
import type { Material } from '../material';
import { bunting, festoon, flower, sprig } from '../ornaments';
import { oval, times, type Sketch } from '../sketch';

function straws(it: Sketch, count: number): string {
  return it.strewn(count, (x, y) => `M${x} ${y}l${it.chance(0.12, 0.34)} ${it.chance(-0.2, 0.06)}`);
}

export default {
  floor: {
    width: 6,
    height: 4,
    colour: '#16100c',
    draw(it) {
      const furrows = it.laid(2, 0.4, (x, y) => `M${x} ${y}q.5-.09 1 0t1 0`);
      it.line('#2e2218', 0.2, furrows);
      it.fill(
        '#16100c',
        it.strewn(50, (x, y) => oval(x, y, 0.06, 0.035)),
      );
      it.line('#4c4028', 0.025, straws(it, 14));
    },
  },
  gleam: oval(0, 0, 2.4, 1.2),
  top: {
    width: 3,
    height: 2,
    colour: '#98803c',
    draw(it) {
      it.line('#6c5828', 0.04, straws(it, 90));
      it.line('#c8ac58', 0.035, straws(it, 110));
    },
  },
  front: {
    width: 1,
    height: 1,
    colour: '#3c3018',
    draw(it) {
      it.line(
        '#60502a',
        0.03,
        it.strewn(24, (x, y) => `M${x} ${y}l.03.2`),
      );
      it.line('#1c140c', 0.13, 'M0 .66h1M0 .82h1');
      it.line('#a88458', 0.075, 'M0 .66h1M0 .82h1');
    },
  },
  edgings: [
    { colour: '#44361a', width: 0.13 },
    { colour: '#b49a4c', width: 0.07 },
  ],
  trims: [
    {
      on: ['back', 'flank', 'front'],
      apart: 1 / 3,
      draw(it) {
        const straw = (): string => {
          const [x, y] = [it.chance(-0.12, 0.12), it.chance(-0.14, 0.1)];
          return `M${x - y / 2} ${-y / 2}L${x + y} ${y}`;
        };
        it.line('#d8bc68', 0.03, times(5, straw));
      },
    },
    {
      on: ['foot'],
      apart: 1,
      draw: (it) =>
        it.solid('#b89464', `M-.06 .03l${it.chance(-0.03, 0.03)} -.44l.06-.07l.06.07L.06 .03z`),
    },
  ],
  weather: {
    usual: {
      shape: 'M-.14 .04q.14-.12.28-.05',
      width: 0.03,
      colour: '#a8a080',
      drift: { x: 2.6, y: -0.2, swing: 0.35 },
      seconds: 3,
    },
  },
  lamps: ['paperLantern', 'lantern', 'torch'],
  blooms: [flower('#e04838', '#301818'), flower('#78a8ff'), sprig('#68a040', '#a050c0')],
  hangings: [bunting('#e04838', '#fff0d0', '#48a0b0'), festoon],
} satisfies Material;
