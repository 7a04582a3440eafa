/** A block has a lamp for each of its sleepers. Each stands on the origin, and is about half a tile high. */
import { oval, type Sketch } from './sketch';

interface Lamp {
  colour: string;
  body: string;
  /** What shines. Unless it is `glass`, there is nothing there while the lamp is out. */
  flame: string;
  isGlass?: boolean;
  /** Dark lines over both. */
  bars?: string;
}

const flameAt = (y: number, size: number): string =>
  `M0 ${y - 2.4 * size}C${1.3 * size} ${y - size} ${size} ${y} 0 ${y}C${-size} ${y} ${-1.3 * size} ${y - size} 0 ${y - 2.4 * size}`;

const LAMPS = {
  candle: { colour: '#f0e6cc', body: 'M-.065 0v-.24h.13v.24z', flame: flameAt(-0.26, 0.1) },
  lantern: {
    colour: '#585460',
    body: 'M-.13 0v-.06h.26v.06zM-.15 -.33l.15-.13l.15.13z',
    flame: 'M-.1 -.06l-.02-.27h.24l-.02.27z',
    isGlass: true,
    bars: 'M0 -.07v-.25',
  },
  torch: {
    colour: '#8a6440',
    body: 'M-.025 0v-.25l-.07-.1h.19l-.07.1v.25z',
    flame: flameAt(-0.35, 0.115),
  },
  brazier: {
    colour: '#6a6068',
    body: 'M-.1 0l.07-.1q-.12-.02-.13-.14h.32q-.01.12-.13.14l.07.1z',
    flame: 'M-.12 -.25q-.04-.13.04-.22l.04.08l.05-.19q.17.18.11.33z',
  },
  paperLantern: {
    colour: '#8a6440',
    body: 'M-.02 0v-.2h.04v.2zM-.06 -.49h.12v.04h-.12z',
    flame: 'M-.08 -.2l-.06-.12l.06-.13h.16l.06.13l-.06.12z',
    isGlass: true,
    bars: 'M-.12 -.32h.24',
  },
  candlestick: {
    colour: '#d8b060',
    body: 'M-.1 0l.075-.06v-.1h-.05v-.04h.035v-.14h.08v.14h.035v.04h-.05v.1l.075.06z',
    flame: flameAt(-0.36, 0.085),
  },
  shade: {
    colour: '#d8b060',
    body: 'M-.09 0l.07-.05v-.2h.04v.2l.07.05z',
    flame: 'M-.16 -.24l.08-.23h.16l.08.23z',
    isGlass: true,
  },
  toadstool: {
    colour: '#d8d0b8',
    body: 'M-.05 0l.02-.24h.06l.02.24z',
    flame: 'M-.16 -.22q0-.22.16-.22t.16.22z',
    isGlass: true,
  },
  lily: {
    colour: '#4a8a50',
    body: oval(0, -0.04, 0.16, 0.055),
    flame: 'M0 -.06q-.16-.02-.17-.2l.11.06l.06-.17l.06.17l.11-.06q-.01.18-.17.2',
    isGlass: true,
  },
  skull: {
    colour: '#e6dcc4',
    body: 'M-.07 0v-.05a.125 .125 0 1 1 .14 0v.05z',
    flame: flameAt(-0.29, 0.095),
    bars: 'M-.055 -.14v.015M.055 -.14v.015',
  },
  runestone: {
    colour: '#7c6c94',
    body: 'M-.13 0l.02-.34l.1-.12l.12.1l.02.36z',
    flame: 'M0 -.37l.075.15l-.075.15l-.075-.15z',
    isGlass: true,
  },
} satisfies Record<string, Lamp>;

export type LampName = keyof typeof LAMPS;

/** With no `flame` it is out. */
export function drawLamp(
  sketch: Sketch,
  name: LampName,
  flame?: { colour: string; halo: string },
): void {
  const lamp: Lamp = LAMPS[name];
  sketch.solid(lamp.colour, lamp.body);
  if (lamp.isGlass) sketch.solid('#8890a0', lamp.flame);
  if (flame) sketch.shine(lamp.flame, flame.colour, flame.halo);
  if (lamp.bars) sketch.line('#201828', 0.045, lamp.bars);
}
