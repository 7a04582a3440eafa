/**
 * The colours of a maze with heights. All ground is dark, so that no figure is the colour of what it
 * stands on. Height is told by moonlight: the higher a roof, the more its eaves and slates shine.
 * Only windows and ladders are warm.
 */
export interface Storey {
  ground: string;
  /** The line along the top of a ledge. */
  eaves: string;
  /** The edges of its slates. */
  joint: string;
  /** Of the houses whose roofs are at this level. */
  front: string;
}

export interface TownColours {
  /** By level, from the street. Each is lighter than the last. */
  storeys: readonly [Storey, Storey, Storey, Storey];
  drop: string;
  /** Hatched across a drop. */
  haze: string;
  timber: string;
  window: { lit: string; unlit: string };
  ladder: string;
}

const MOONLIT: TownColours = {
  storeys: [
    { ground: '#26232f', eaves: '#8a84a3', joint: '#00000000', front: '#14121e' },
    { ground: '#154550', eaves: '#55b7bd', joint: '#02141c8c', front: '#4a3a4c' },
    { ground: '#383580', eaves: '#a9b0ff', joint: '#a9b0ff61', front: '#443c5c' },
    { ground: '#32485e', eaves: '#ffffff', joint: '#dcebff8c', front: '#4c4e68' },
  ],
  drop: '#000004',
  haze: '#8f9cf58c',
  timber: '#120e1e',
  window: { lit: '#ffbe55', unlit: '#161a33' },
  ladder: '#ffe2a6',
};

const HIGH_CONTRAST: TownColours = {
  storeys: [
    { ground: '#1e1e1e', eaves: '#ffffff', joint: '#00000000', front: '#777777' },
    { ground: '#0b3542', eaves: '#ffffff', joint: '#ffffff26', front: '#8c8c8c' },
    { ground: '#30307f', eaves: '#ffffff', joint: '#ffffff4d', front: '#8c8c8c' },
    { ground: '#3a4450', eaves: '#ffffff', joint: '#ffffff80', front: '#8c8c8c' },
  ],
  drop: '#000000',
  haze: '#ffffffb0',
  timber: '#000000',
  window: { lit: '#000000', unlit: '#000000' },
  ladder: '#ffd23c',
};

export function townColours(highContrast: boolean): TownColours {
  return highContrast ? HIGH_CONTRAST : MOONLIT;
}
