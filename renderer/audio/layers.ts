/** Layer 0 always plays. Layers from 1 to this fill the tune out. */
export const TOP_LAYER = 3;

/** Layers that each say one thing about the game, whatever the tune and however full it is. */
export const OVERLAYS = ['line', 'chain', 'fright'] as const;

export type Overlay = (typeof OVERLAYS)[number];
export type TuneLayer = number | Overlay;

export const LAYERS: readonly TuneLayer[] = [...Array(TOP_LAYER + 1).keys(), ...OVERLAYS];

/** Which layers are on. */
export interface Scoring {
  /** From 0 to `TOP_LAYER`. */
  count: number;
  overlays: readonly Overlay[];
}

/** The rest of the band steps back 3 dB, so that a fright stands out and the whole is no louder. */
const UNDER_FRIGHT = 0.7;

export function gainOf(layer: TuneLayer, { count, overlays }: Scoring): number {
  const isOn = typeof layer === 'number' ? layer <= count : overlays.includes(layer);
  if (!isOn) return 0;
  return layer !== 'fright' && overlays.includes('fright') ? UNDER_FRIGHT : 1;
}
