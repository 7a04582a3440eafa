/** Panelled walls with gilt mouldings, on a chequered floor. */
import type { Material } from '../material';
import { bunting, flower, SQUARE_PANE, twinkle, windows } from '../ornaments';
import { oval, times } from '../sketch';

export default {
  floor: {
    width: 1,
    height: 1,
    colour: '#141016',
    draw: (it) => it.fill('#2c262e', 'M.5 0l.5.5l-.5.5l-.5-.5z'),
  },
  gleam: times(
    6,
    (nth) =>
      `M${-1.2 + (nth % 2) * 1.15 - 0.45 * (nth >> 1)} ${-1.6 + 1.15 * (nth >> 1)}h1l-.4 1h-1z`,
  ),
  top: {
    width: 1,
    height: 1,
    colour: '#84303c',
    draw(it) {
      it.fill(
        '#94404a',
        it.laid(0.5, 1, (x) => `M${x} 0h.25v1h-.25z`),
      );
      it.fill(
        '#b46864',
        it.laid(0.5, 0.5, (x, y) => `M${x + 0.125} ${y}l.06.1l-.06.1l-.06-.1z`, 0.5),
      );
    },
  },
  front: {
    width: 1,
    height: 1,
    colour: '#84583a',
    draw(it) {
      const panels = it.laid(
        0.5,
        1,
        (x) => `M${x + 0.08} .64h.34v.19h-.34zM${x + 0.08} .14h.34v.4h-.34z`,
      );
      it.fill('#4c2e20', panels);
      it.line('#c09460', 0.025, panels);
    },
  },
  edgings: [
    { colour: '#281810', width: 0.25 },
    { colour: '#d8b468', width: 0.19 },
    { colour: '#6c4428', width: 0.09 },
  ],
  trims: [],
  weather: {
    usual: {
      shape: oval(0, 0, 0.03),
      colour: '#b0a8d0',
      drift: { x: 0.15, y: 0.25, swing: 0.4 },
      seconds: 6,
    },
  },
  lamps: ['candlestick', 'shade', 'candle'],
  blooms: [
    twinkle,
    flower('#ffd8e0', '#d04060'),
    (it) => it.line('#ffd878', 0.03, 'M-.1 0q.05-.12.1 0t.1 0M0 -.09v.18'),
  ],
  hangings: [windows(SQUARE_PANE), bunting('#e8c060', '#d83850', '#e8c060')],
} satisfies Material;
