/** How the kinds of tile that have a drawing look at rest. */
import { TILE, type TileKind } from '../maze/maze';
import { elderLayers, ghostLayers, PASSAGE_COLOURS, WISP_COLOURS } from './cast';
import type { Drawing } from './library';

/** These lie flat and keep still, so they are baked into the ground. */
export const BAKED_DRAWINGS: Partial<Record<TileKind, Drawing>> = {
  [TILE.grave]: { art: 'places/grave' },
  [TILE.passage1]: { art: 'places/passage-1', colour: PASSAGE_COLOURS[0] },
  [TILE.passage2]: { art: 'places/passage-2', colour: PASSAGE_COLOURS[1] },
  [TILE.passage3]: { art: 'places/passage-3', colour: PASSAGE_COLOURS[2] },
};

export const SAVED_WISP: Drawing[] = [
  { art: 'wisps/body-1', colour: WISP_COLOURS.saved },
  { art: 'wisps/face-joy' },
];

export const FOLLOWING_WISP: Drawing[] = [
  { art: 'wisps/body-1', colour: WISP_COLOURS.following },
  { art: 'wisps/face-happy' },
];

const SLEEPING_WISP: Drawing[] = [
  { art: 'wisps/body-0', colour: WISP_COLOURS.asleep },
  { art: 'wisps/face-asleep' },
];

/** In play these move. The editor shows them so. */
export const RESTING_FIGURES: Partial<Record<TileKind, Drawing[]>> = {
  [TILE.wisp]: SLEEPING_WISP,
  [TILE.gate]: [{ art: 'places/gate-shut' }],
  [TILE.corn]: [{ art: 'places/corn-0' }],
  [TILE.revolvingDoor]: [{ art: 'places/revolving-door' }],
  [TILE.king]: [{ art: 'king/body-0' }, { art: 'king/arms-down' }, { art: 'king/face-sneer' }],
  [TILE.shrine]: [{ art: 'objectives/shrine-dark' }],
  [TILE.thief]: ghostLayers('thief', 'bold', 0),
  [TILE.elder]: elderLayers('calm', 0),
  [TILE.gloom]: [{ art: 'objectives/gloom' }],
  [TILE.snip]: ghostLayers('snip', 'bold', 0),
  [TILE.snuffer]: ghostLayers('snuffer', 'bold', 0),
  [TILE.miser]: ghostLayers('miser', 'bold', 0),
};
