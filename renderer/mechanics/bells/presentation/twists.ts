import { ghostLayers } from '../../../art/cast';
import type { Drawing } from '../../../art/library';
import type { Twist } from '../bells';

export const TWIST_FIGURES: Record<Twist, readonly Drawing[]> = {
  ghost: ghostLayers('grim', 'bold', 0),
  graves: [{ art: 'places/hand-open' }],
  corn: [{ art: 'places/corn-0' }],
  doors: [{ art: 'places/revolving-door' }],
  currents: [{ art: 'places/currents' }],
  darkness: [{ art: 'places/darkness' }],
};
