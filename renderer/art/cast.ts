/** How the heroes and ghosts are put together from layers, back to front. */
import type { Seat } from '../rules/command';
import type { GhostName } from '../rules/actors';
import type { Drawing } from './library';
import { HAIR_COLOURS, SKINS, type Look } from './wardrobe';

export const PLAYER_COLOURS = ['#ff8a1f', '#3ddcff', '#8cf25a', '#ff6fb5'] as const;

export interface HeroPose {
  cape: 0 | 1;
  mouth: 0 | 1 | 2 | 'ouch';
  eyes: 'open' | 'shut' | 'dizzy' | 'wide';
}

export type HeroLayer = Drawing & { part: 'cape' | 'head' | 'face' | 'eyes' | 'pupils' };

export function heroLayers(seat: Seat, look: Look, { cape, mouth, eyes }: HeroPose): HeroLayer[] {
  // Spectacles are drawn with the eyes, and must not come off for a blink or a glance.
  const keepsOwn = eyes === 'open' || (eyes !== 'dizzy' && look.eyes === 'specs');
  const layers: HeroLayer[] = [
    { part: 'cape', art: `hero/cape-${cape}`, colour: PLAYER_COLOURS[seat] },
    { part: 'head', art: `hero/body-${look.face}`, colour: SKINS[look.skin] },
    {
      part: 'face',
      art: mouth === 'ouch' ? 'hero/mouth-ouch' : `hero/mouth-${look.mouth}-${mouth}`,
    },
    { part: 'eyes', art: `hero/eyes-${keepsOwn ? look.eyes : eyes}` },
    ...(eyes === 'wide' && !keepsOwn ? [{ part: 'pupils', art: 'hero/pupils' } as const] : []),
    { part: 'head', art: `hero/hair-${look.hair}`, colour: HAIR_COLOURS[look.hairColour] },
  ];
  return look.hat === 'none' ? layers : [...layers, { part: 'head', art: `hero/hat-${look.hat}` }];
}

/** Whatever is dangerous is deep in colour, and whatever may be bitten is pale: that holds for any eyes. */
export const GHOST_COLOURS: Record<GhostName, string> = {
  grim: '#f53a52',
  wail: '#04a8c4',
  hex: '#c084ff',
  mumble: '#dc14a4',
  snip: '#04b800',
  snuffer: '#0058ff',
  miser: '#ca9000',
  thief: '#8a2bff',
};
/** Lime jelly, which goes white as it wears off. */
export const FRIGHT_COLOURS = { frightened: '#cdf23c', recovering: '#ffffff' } as const;
export const WISP_COLOURS = {
  asleep: '#8fd4ff',
  following: '#c9f6ff',
  winged: '#2f86ff',
  stolen: '#b9a8dc',
  saved: '#fff3b0',
  elder: '#7df0dc',
} as const;
/** One for each pair, in the order of the table of tiles. */
export const PASSAGE_COLOURS = ['#7fb2ff', '#ffc94a', '#ff8ad8'] as const;
export const GHOST_FRAMES = 3;
const PLAYER_GHOSTS: readonly GhostName[] = ['grim', 'wail', 'hex', 'mumble'];

export const GHOST_LOOKS = [
  'bold',
  'gloating',
  'flinching',
  'dozing',
  'frightened',
  'recovering',
] as const;
export type GhostLook = (typeof GHOST_LOOKS)[number];

export const isEdible = (look: GhostLook): look is keyof typeof FRIGHT_COLOURS =>
  look in FRIGHT_COLOURS;

/** A player's ghost has a shape of its own too, and keeps its colour even when frightened. */
export function playerGhostLayers(seat: Seat, look: GhostLook, frame: number): Drawing[] {
  const [body, ...face] = ghostLayers(PLAYER_GHOSTS[seat]!, look, frame);
  return [look === 'recovering' ? body! : { ...body!, colour: PLAYER_COLOURS[seat] }, ...face];
}

/** Fright turns every ghost to the same jelly, so that its shape alone says that it may be bitten. */
export function ghostLayers(name: GhostName, look: GhostLook, frame: number): Drawing[] {
  const body = isEdible(look)
    ? { art: `ghosts/jelly-${frame}`, colour: FRIGHT_COLOURS[look] }
    : { art: `ghosts/${name}-${frame}`, colour: GHOST_COLOURS[name] };
  return look === 'bold'
    ? [body, { art: `ghosts/${name}-face` }, { art: 'ghosts/pupils' }]
    : [body, { art: `ghosts/${look}-face` }];
}

export const ELDER_LOOKS = ['calm', 'joy', 'calling', 'scared'] as const;
export type ElderLook = (typeof ELDER_LOOKS)[number];

export function elderLayers(look: ElderLook, frame: number): Drawing[] {
  const colour = WISP_COLOURS.elder;
  return [
    { art: `wisps/body-${frame}`, colour },
    { art: 'objectives/elder', colour },
    { art: `objectives/elder-${look}` },
  ];
}
