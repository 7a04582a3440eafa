import type { Hero } from '../../../rules/world';
import { CORNERS } from '../../../view/crowding';
import { keptIn } from '../../../view/edges';
import type { Frame } from '../../../view/frame';
import type { Pose } from '../../../view/pen';

/** In tiles, from the hero towards its seat's own corner. A chain's badge has the fourth. */
const PLACES = {
  prop: { x: 1.2, y: 0.85 },
  special: { x: -1.2, y: 1 },
  meter: { x: -1.2, y: -1 },
};
const BADGE = { width: 1.1, height: 1.1 };

/** Round the hero, since that is where the player is looking. */
export function besideHero(
  frame: Frame,
  hero: Hero,
  what: keyof typeof PLACES,
): Pose & { alpha: number } {
  const [{ x, y, visibility }, corner, place] = [
    frame.glideOf(hero),
    CORNERS[hero.seat]!,
    PLACES[what],
  ];
  const at = { x: x + corner.x * place.x, y: y + corner.y * place.y };
  return { ...keptIn(frame.view, at, BADGE), alpha: visibility };
}
