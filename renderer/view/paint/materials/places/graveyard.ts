/** Turfed plots behind stone kerbs and iron railings, with flagged paths between. */
import type { Material } from '../material';
import { festoon, flower, ROUND_ARCH, sprig, windows } from '../ornaments';
import { oval } from '../sketch';

export default {
  floor: {
    width: 6,
    height: 4,
    colour: '#0e0e12',
    draw(it) {
      const flag = (x: number, y: number): string => {
        const off = (): number => it.chance(0.03, 0.09);
        return `M${x + off()} ${y + off()}L${x + 1 - off()} ${y + off()}L${x + 1 - off()} ${y + 0.667 - off()}L${x + off()} ${y + 0.667 - off()}z`;
      };
      it.fill('#26262c', it.laid(1, 2 / 3, flag, 0.5));
      it.fill(
        '#ffffff08',
        it.strewn(14, (x, y) => oval(x, y, it.chance(0.2, 0.5), 0.2)),
      );
      it.line(
        '#0e0e12',
        0.025,
        it.strewn(12, (x, y) => `M${x} ${y}l.1.09l-.03.1l.1.08`),
      );
    },
  },
  gleam: 'M-2.6 1.6l2.6-4h.9l-2.6 4zM-1 2.2l2.8-4.3h.6l-2.8 4.3z',
  top: {
    width: 3,
    height: 3,
    colour: '#52763e',
    draw(it) {
      const tuft = (x: number, y: number): string =>
        `M${x - 0.05} ${y - 0.09}l.04.09l.03-.12M${x + 0.04} ${y}l.05-.08`;
      it.fill(
        '#46683a',
        it.strewn(12, (x, y) => oval(x, y, 0.35, 0.18)),
      );
      it.line('#7a9c54', 0.025, it.strewn(30, tuft));
    },
  },
  front: {
    width: 2,
    height: 1,
    colour: '#2c2a30',
    draw(it) {
      it.fill(
        '#787680',
        it.laid(0.5, 0.25, (x, y) => `M${x + 0.02} ${y - 0.03}h.46v.21h-.46z`, 0.5),
      );
    },
  },
  edgings: [
    { colour: '#34323c', width: 0.24 },
    { colour: '#aaa8b0', width: 0.17 },
  ],
  trims: [
    {
      on: ['back'],
      apart: 0.5,
      draw(it) {
        const iron = 'M-.25 -.13h.5M-.125 .02v-.27M.125 .02v-.27';
        const tips = 'M-.175 -.23l.05-.13l.05.13zM.075 -.23l.05-.13l.05.13z';
        it.line('#141018', 0.08, iron);
        it.solid('#9896a4', tips);
        it.line('#9896a4', 0.035, iron);
      },
    },
    { on: ['front'], apart: 0.5, draw: (it) => it.line('#34323c', 0.03, 'M0 -.08v.16') },
    { on: ['flank'], apart: 0.5, draw: (it) => it.line('#34323c', 0.03, 'M-.08 0h.16') },
  ],
  weather: {
    usual: {
      shape: 'M-.13 .05q.08-.2.26-.1q-.08.2-.26.1',
      colour: '#8088c8',
      drift: { x: 0.9, y: 0.7, swing: 0.5 },
      seconds: 5,
    },
    frost: {
      shape: 'M-.07 0h.14M-.035 -.06l.07.12M.035 -.06l-.07.12',
      width: 0.025,
      colour: '#b8d0e8',
      drift: { x: -0.3, y: 1, swing: 0.3 },
      seconds: 5,
    },
    storm: {
      shape: 'M.07 -.24l-.14.48',
      width: 0.03,
      colour: '#98a8c8',
      drift: { x: -3.5, y: 12, swing: 0 },
      seconds: 0.6,
    },
  },
  lamps: ['candle', 'lantern', 'torch'],
  blooms: [flower('#ffffff'), flower('#c890ff'), sprig('#8cc060', '#d83850')],
  hangings: [windows(ROUND_ARCH), festoon],
} satisfies Material;
