/**
 * The colours of a maze with heights. All that is walked on is dark and cool or grey, and every figure
 * is bright, so that nobody is the colour of what they stand on.
 */
export interface Storey {
  ground: string;
  /** The line along the top of a ledge. */
  eaves: string;
  /** Of the houses whose roofs are at this level. */
  front: string;
}

export interface TownColours {
  /** By level, from the street. Each is lighter than the last. */
  storeys: readonly [Storey, Storey, Storey, Storey];
  /** The joints between cobbles and between slates. */
  joint: string;
  drop: string;
  /** Hatched across a drop. */
  haze: string;
  timber: string;
  window: { lit: string; unlit: string };
  ladder: string;
}

const MOONLIT: TownColours = {
  storeys: [
    { ground: '#363440', eaves: '#918c9c', front: '#403c4a' },
    { ground: '#27475a', eaves: '#a5d3e0', front: '#8a6c56' },
    { ground: '#35508c', eaves: '#b9ccff', front: '#80483f' },
    { ground: '#566582', eaves: '#eef3ff', front: '#77706e' },
  ],
  joint: '#00000059',
  drop: '#02020a',
  haze: '#4a5cc038',
  timber: '#2a1a1c',
  window: { lit: '#ffb347', unlit: '#1b2140' },
  ladder: '#f2c078',
};

const HIGH_CONTRAST: TownColours = {
  storeys: [
    { ground: '#1e1e1e', eaves: '#ffffff', front: '#777777' },
    { ground: '#0b3542', eaves: '#ffffff', front: '#8c8c8c' },
    { ground: '#1a3a8c', eaves: '#ffffff', front: '#8c8c8c' },
    { ground: '#525866', eaves: '#ffffff', front: '#8c8c8c' },
  ],
  joint: '#ffffff2e',
  drop: '#000000',
  haze: '#ffffffb0',
  timber: '#000000',
  window: { lit: '#000000', unlit: '#000000' },
  ladder: '#ffd23c',
};

export function townColours(highContrast: boolean): TownColours {
  return highContrast ? HIGH_CONTRAST : MOONLIT;
}
