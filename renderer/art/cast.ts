/** How the heroes and ghosts are put together from layers, back to front. */
import type { Seat } from '../rules/command';
import type { GhostName } from '../rules/targets';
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
export const FRIGHT_COLOURS = { frightened: '#4b4fd8', recovering: '#e8ecff' } as const;
export const GHOST_FRAMES = 3;

export type GhostMood = 'bold' | keyof typeof FRIGHT_COLOURS;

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
