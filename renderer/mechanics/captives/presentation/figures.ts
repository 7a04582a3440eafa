/** A thief that has captives wears their key, and drags their cages on a chain. */
import { OBJECTIVE_ICONS } from '../../../art/objectives';
import type { Point } from '../../../maze/maze';
import { isInPlay, type Ghost } from '../../../rules/world';
import { GOLD } from '../../../view/effects';
import { isInView, type Frame } from '../../../view/frame';
import { drawGhostBadge } from '../../../view/ghost-badge';
import { pointOut } from '../../../view/pointers';
import { blocksWithinReach } from '../../rings/light';
import { blocksCovering } from '../../rings/luring';
import { WANTED } from '../../rings/presentation/colours';
import { drawOutline } from '../../rings/presentation/outline';
import { RINGS } from '../../rings/rings';
import { heldBy } from '../../wisps/lines';
import { whereIs } from '../../wisps/presentation/flight';
import { WISPS } from '../../wisps/wisps';
import { gaolersOf, type Captives } from '../captives';

export const KEY = [{ art: 'objectives/key' }];
export const OPEN_CAGE = [{ art: 'objectives/cage-open' }];
export const IRON = '#aab2cc';
const LINKS_A_TILE = 4;
/** In tiles. Two that are farther apart have a tunnel between them. */
const LONGEST_CHAIN = 2.5;

function captivesOf({ world, state: { held } }: Captives, { index }: Ghost): number[] {
  return heldBy(WISPS.of(world), index).filter((member) => held.includes(member));
}

export function drawChains(frame: Frame, self: Captives): void {
  const { wisps } = WISPS.of(self.world).state;
  for (const thief of gaolersOf(self)) {
    const cages = captivesOf(self, thief).map((member) => whereIs(wisps[member]!, frame.blend));
    cages.forEach((cage, i) => drawChain(frame, cages[i - 1] ?? frame.glideOf(thief), cage));
  }
}

function drawChain(frame: Frame, from: Point, to: Point): void {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  if (length > LONGEST_CHAIN || !isInView(frame, to)) return;
  const links = Math.round(length * LINKS_A_TILE);
  for (let link = 0; link < links; link++) {
    const along = (link + 0.5) / links;
    const sag = 0.3 + 0.2 * Math.sin(Math.PI * along);
    const at = { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along + sag };
    frame.pen.draw(frame.textures.ring(IRON, 0.42), at);
  }
}

export function drawGaolers(frame: Frame, self: Captives): void {
  const { world } = self;
  if (!isInPlay(world)) return;
  const gaolers = gaolersOf(self);
  drawAmbushes(frame, gaolers);
  for (const thief of world.ghosts.filter(({ kind }) => kind === 'thief')) {
    const { length } = captivesOf(self, thief);
    if (length > 0) drawGhostBadge(frame, thief, KEY, { text: String(length), colour: GOLD });
    else drawGhostBadge(frame, thief, OPEN_CAGE);
  }
  pointOut(frame, gaolers.map(frame.glideOf), OBJECTIVE_ICONS.rescue, GOLD);
}

/** The blocks at hand whose ring, closed now, would bite one of them. */
function drawAmbushes(frame: Frame, gaolers: readonly Ghost[]): void {
  const rings = RINGS.of(frame.game);
  const atHand = new Set(frame.game.heroes.flatMap((hero) => blocksWithinReach(rings, hero)));
  if (atHand.size === 0) return;
  for (const block of new Set(gaolers.flatMap((thief) => blocksCovering(rings, thief))))
    if (atHand.has(block)) drawOutline(frame, block, WANTED);
}
