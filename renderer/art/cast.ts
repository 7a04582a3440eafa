/** How the heroes and ghosts are put together from layers, back to front. */
import type { Seat } from '../rules/command';
import type { GhostName } from '../rules/targets';
import type { Drawing } from './library';

export const PLAYER_COLOURS = ['#ff8a1f', '#3ddcff', '#8cf25a', '#ff6fb5'] as const;

const SKIN = '#ffd9a8';
const HAIR = '#7a3fd1';

export interface HeroPose {
  cape: 0 | 1;
  mouth: 0 | 1 | 2 | 'ouch';
  eyes: 'open' | 'shut' | 'dizzy';
}

export function heroLayers(seat: Seat, { cape, mouth, eyes }: HeroPose) {
  return {
    cape: { art: `hero/cape-${cape}`, colour: PLAYER_COLOURS[seat] },
    body: { art: 'hero/body-round', colour: SKIN },
    mouth: { art: mouth === 'ouch' ? 'hero/mouth-ouch' : `hero/mouth-fangs-${mouth}` },
    eyes: { art: `hero/eyes-${eyes === 'open' ? 'bright' : eyes}` },
    hair: { art: 'hero/hair-tuft', colour: HAIR },
  } satisfies Record<string, Drawing>;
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
