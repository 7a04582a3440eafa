/** The king's hall: scaled roofs behind battlements, over pointed arches and a floor of six-sided stones. */
import type { Material } from '../material';
import { bunting, flower, POINTED_ARCH, sprig, twinkle, windows } from '../ornaments';
import { oval } from '../sketch';

export default {
  floor: {
    width: 1,
    height: 2,
    colour: '#34283c',
    draw(it) {
      it.fill(
        '#18121e',
        it.laid(1, 1, (x, y) => `M${x + 0.5} ${y - 0.14}l.47.32v.63l-.47.32l-.47-.32v-.63z`, 0.5),
      );
    },
  },
  gleam: `${oval(0, 0, 2, 1.7)}${oval(0, 0, 1.6, 1.35)}M0 -1.3l1.3 2h-2.6z`,
  top: {
    width: 1,
    height: 1,
    colour: '#6c4c88',
    draw(it) {
      const scales = it.laid(
        1 / 3,
        0.25,
        (x, y) => `M${x} ${y}q0 .22 .167 .27q.166-.05 .166-.27`,
        0.5,
      );
      it.line('#382448', 0.045, scales);
    },
  },
  front: {
    width: 1,
    height: 1,
    colour: '#74648c',
    draw: (it) =>
      it.fill(
        '#1c1226',
        it.laid(0.5, 1, (x) => `M${x + 0.14} .88${POINTED_ARCH}`),
      ),
  },
  edgings: [
    { colour: '#201430', width: 0.2 },
    { colour: '#9c84bc', width: 0.12 },
  ],
  trims: [
    {
      on: ['back'],
      apart: 0.5,
      draw: (it) => it.solid('#b49cd4', 'M-.1 .05v-.14l.1-.22l.1.22v.14z'),
    },
    {
      on: ['front', 'flank'],
      apart: 0.5,
      draw: (it) => it.solid('#b49cd4', 'M-.1 .07v-.17h.2v.17z'),
    },
  ],
  weather: {
    usual: {
      shape: 'M0 -.07l.04.07l-.04.07l-.04-.07z',
      colour: '#b070e0',
      drift: { x: 0.2, y: -1.1, swing: 0.3 },
      seconds: 4,
    },
  },
  lamps: ['runestone', 'brazier', 'torch'],
  blooms: [twinkle, sprig('#70a858', '#ff5070'), flower('#fff0ff')],
  hangings: [windows(POINTED_ARCH), bunting('#f0c040', '#fff0d0', '#f0c040')],
} satisfies Material;
