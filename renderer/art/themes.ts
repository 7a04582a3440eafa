import type { Maze } from '../maze/maze';

export interface Palette {
  /** The luminous line round every wall, and the paler thread down its middle. */
  line: string;
  core: string;
  wall: string;
  floor: string;
  /** The joints between flagstones. */
  joint: string;
}

/** Each has a backdrop and a folder of props of the same name in assets/art. */
const PALETTES = {
  graveyard: {
    line: '#8f7bff',
    core: '#ddd5ff',
    wall: '#1c1548',
    floor: '#07041a',
    joint: '#8f7bff14',
  },
  patch: {
    line: '#ffa03c',
    core: '#ffe3b8',
    wall: '#34190f',
    floor: '#10050c',
    joint: '#ffa03c12',
  },
  manor: {
    line: '#ff5f8f',
    core: '#ffd3e0',
    wall: '#38102c',
    floor: '#10030f',
    joint: '#ff5f8f14',
  },
  marsh: {
    line: '#4fe8a8',
    core: '#d2ffea',
    wall: '#0a2f2b',
    floor: '#020d10',
    joint: '#4fe8a810',
  },
  rooftops: {
    line: '#6cc8ff',
    core: '#dcf3ff',
    wall: '#10233f',
    floor: '#040817',
    joint: '#6cc8ff14',
  },
} satisfies Record<string, Palette>;

const HIGH_CONTRAST: Palette = {
  line: '#ffffff',
  core: '#ffffff',
  wall: '#2a2a2a',
  floor: '#000000',
  joint: '#00000000',
};

export type Theme = keyof typeof PALETTES;
export const THEMES = Object.keys(PALETTES) as Theme[];

/** A maze may name no theme, or one from a later release. */
export function themeOf({ theme }: Pick<Maze, 'theme'>): Theme {
  return THEMES.find((known) => known === theme) ?? 'graveyard';
}

export function paletteOf(theme: Theme, highContrast: boolean): Palette {
  return highContrast ? HIGH_CONTRAST : PALETTES[theme];
}

const backdrops = import.meta.glob<string>('../../assets/art/backdrops/*.svg', {
  query: '?url',
  import: 'default',
  eager: true,
});

export function backdropOf(theme: Theme): string {
  return backdrops[`../../assets/art/backdrops/${theme}.svg`]!;
}
