/** What stands for each objective, wherever one is named. */
import { elderLayers, WISP_COLOURS } from './cast';
import type { Drawing } from './library';

export const OBJECTIVE_ICONS: Record<
  'gather' | 'hallow' | 'rescue' | 'escort' | 'outrun',
  Drawing[]
> = {
  gather: [{ art: 'pickups/sweet-1' }],
  hallow: [{ art: 'objectives/shrine-lit' }],
  rescue: [
    { art: 'wisps/body-0', colour: WISP_COLOURS.asleep },
    { art: 'wisps/face-glum' },
    { art: 'objectives/cage' },
  ],
  escort: elderLayers('calm', 0),
  outrun: [{ art: 'objectives/gloom' }],
};
