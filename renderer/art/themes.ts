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

/** With muted lines, so that everything that moves is brighter than the ground it is on. */
const muted = (line: string, core: string, wall: string, floor: string): Palette => ({
  line,
  core,
  wall,
  floor,
  joint: `${line}1c`,
});

/** A theme is a place, or a place and a mood. A place has a backdrop and a folder of props. */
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
  rooftops: muted('#85707f', '#c4b0ba', '#150c16', '#040817'),
  'graveyard-dusk': muted('#5f6fd0', '#aab6f0', '#171a44', '#06061a'),
  'graveyard-frost': muted('#5590b8', '#bcdcef', '#132c40', '#040b14'),
  'graveyard-storm': muted('#6f7888', '#b4bcc9', '#22262f', '#08090d'),
  'patch-straw': muted('#a08238', '#d9c58a', '#33260e', '#0e0904'),
  'patch-moonlit': muted('#7a6a96', '#bfb4d4', '#241c36', '#0a0711'),
  'manor-wine': muted('#96386c', '#d493b6', '#340f28', '#10030c'),
  'manor-gilt': muted('#a88a44', '#e2d2a0', '#0f2f33', '#030d0f'),
  'manor-attic': muted('#9a6444', '#d2ab92', '#301b14', '#0e0705'),
  'marsh-moss': muted('#38805c', '#92c4a6', '#0d2a1e', '#030c08'),
  'marsh-deep': muted('#2a7f92', '#8cc6d2', '#08262f', '#020a10'),
  catacombs: muted('#a0927a', '#dcd2be', '#2c2620', '#0d0b09'),
  'catacombs-river': muted('#5f7fae', '#b4c6e2', '#1a2236', '#070a12'),
  hallows: muted('#7c34a4', '#b98ad6', '#260b34', '#0c0312'),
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

/** Those in which a night is played in the dark. */
const DARK: readonly Theme[] = ['catacombs', 'catacombs-river'];

export function isDarkTheme(maze: Pick<Maze, 'theme'>): boolean {
  return DARK.includes(themeOf(maze));
}

type PlaceOf<Name> = Name extends `${infer Place}-${string}` ? Place : Name;

export function placeOfTheme(theme: Theme): PlaceOf<Theme> {
  return theme.split('-')[0] as PlaceOf<Theme>;
}

type MoodOf<Name> = Name extends `${string}-${infer Mood}` ? Mood : 'usual';
export type Mood = MoodOf<Theme>;

export function moodOfTheme(theme: Theme): Mood {
  return (theme.split('-')[1] ?? 'usual') as Mood;
}

/** Those of the plain game, which is drawn in their luminous lines. */
const NEON: readonly Theme[] = ['graveyard', 'patch', 'manor', 'marsh'];

export function isNeon(theme: Theme): boolean {
  return NEON.includes(theme);
}

export function paletteOf(theme: Theme, highContrast: boolean): Palette {
  return highContrast ? HIGH_CONTRAST : PALETTES[theme];
}
