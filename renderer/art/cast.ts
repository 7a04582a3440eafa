/** How the heroes and ghosts are put together from layers, back to front. */
import type { Seat } from '../rules/command';
import type { GhostName } from '../rules/actors';
import type { Drawing } from './library';
import { HAIR_COLOURS, SKINS, type Look } from './wardrobe';

export const PLAYER_COLOURS = ['#ff8a1f', '#3ddcff', '#8cf25a', '#ff6fb5'] as const;

export interface HeroPose {
  cape: 0 | 1;
  mouth: 0 | 1 | 2 | 'ouch';
  eyes: 'open' | 'shut' | 'dizzy';
}

export type HeroLayer = Drawing & { part: 'cape' | 'head' | 'face' };

export function heroLayers(seat: Seat, look: Look, { cape, mouth, eyes }: HeroPose): HeroLayer[] {
  const layers: HeroLayer[] = [
    { part: 'cape', art: `hero/cape-${cape}`, colour: PLAYER_COLOURS[seat] },
    { part: 'head', art: `hero/body-${look.face}`, colour: SKINS[look.skin] },
    {
      part: 'face',
      art: mouth === 'ouch' ? 'hero/mouth-ouch' : `hero/mouth-${look.mouth}-${mouth}`,
    },
    // Spectacles are drawn with the eyes, and must not come off for a blink.
    {
      part: 'face',
      art: `hero/eyes-${eyes === 'open' || (eyes === 'shut' && look.eyes === 'specs') ? look.eyes : eyes}`,
    },
    { part: 'head', art: `hero/hair-${look.hair}`, colour: HAIR_COLOURS[look.hairColour] },
  ];
  return look.hat === 'none' ? layers : [...layers, { part: 'head', art: `hero/hat-${look.hat}` }];
}

export const GHOST_COLOURS: Record<GhostName, string> = {
  grim: '#ff5468',
  wail: '#6ff5c8',
  hex: '#c58cff',
  mumble: '#f3ecd2',
};
/** Sick with fear, and of a colour that no wall has. */
export const FRIGHT_COLOURS = { frightened: '#cdf23c', recovering: '#ffffff' } as const;
export const WISP_COLOURS = {
  asleep: '#8fd4ff',
  following: '#c9f6ff',
  winged: '#2f86ff',
  stolen: '#b9a8dc',
  saved: '#fff3b0',
} as const;
/** One for each pair, in the order of the table of tiles. */
export const PASSAGE_COLOURS = ['#7fb2ff', '#ffc94a', '#ff8ad8'] as const;
export const GHOST_FRAMES = 3;
const PLAYER_GHOSTS: readonly GhostName[] = ['grim', 'wail', 'hex', 'mumble'];

export type GhostMood = 'bold' | keyof typeof FRIGHT_COLOURS;

/** A player's ghost has a shape of its own too, and keeps its colour even when frightened. */
export function playerGhostLayers(seat: Seat, mood: GhostMood, frame: number): Drawing[] {
  const [body, ...face] = ghostLayers(PLAYER_GHOSTS[seat]!, mood, frame);
  return [mood === 'recovering' ? body! : { ...body!, colour: PLAYER_COLOURS[seat] }, ...face];
}

export function ghostLayers(name: GhostName, mood: GhostMood, frame: number): Drawing[] {
  const art = `ghosts/${name}-${frame}`;
  return mood === 'bold'
    ? [
        { art, colour: GHOST_COLOURS[name] },
        { art: `ghosts/${name}-face` },
        { art: 'ghosts/pupils' },
      ]
    : [{ art, colour: FRIGHT_COLOURS[mood] }, { art: 'ghosts/frightened-face' }];
}
