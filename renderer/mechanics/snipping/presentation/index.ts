import { GHOST_COLOURS } from '../../../art/cast';
import { gridDistance } from '../../../maze/maze';
import { isDangerous } from '../../../rules/collisions';
import { targetOf } from '../../../rules/targets';
import type { Tenths } from '../../../rules/units';
import { isInPlay, type Ghost } from '../../../rules/world';
import { progress, sway, type Frame } from '../../../view/frame';
import { defineShowing } from '../../presentation/showing';
import { isProwling } from '../../prowl/prowl';
import { whereIs } from '../../wisps/presentation/flight';
import { isKept } from '../../wisps/theft';
import { WISPS } from '../../wisps/wisps';
import { SNIPPING } from '../snipping';

const SHEARS = { art: 'objectives/shears', colour: GHOST_COLOURS.snip };
/** In tiles between Snip and its aim: the shears are plain at the first, and gone at the second. */
const SHOWN = { from: 8, to: 12 };

/** As far as a wisp goes between Snip's aiming at it and the end of the tick. */
const MOVED: Tenths = 4;

/** Shears hang over the wisp that Snip is making for, unless it is safe. */
export const SNIPPING_SHOWING = defineShowing(SNIPPING, {
  art: () => [SHEARS],
  drawOverVeil(frame, { world }) {
    if (!isInPlay(world) || isProwling(world)) return;
    for (const ghost of world.ghosts)
      if (ghost.kind === 'snip' && ghost.orders && isDangerous(ghost)) drawAim(frame, ghost);
  },
});

function drawAim(frame: Frame, snip: Ghost): void {
  const { game, pen, textures } = frame;
  const aim = targetOf(game, snip);
  const wisps = WISPS.of(game).state.wisps.filter(({ state }) => state === 'following');
  const wisp = aim && wisps.find((it) => gridDistance(it, aim) <= MOVED);
  if (!wisp || isKept(game, wisp)) return;
  const [{ x, y }, from] = [whereIs(wisp, frame.blend), frame.glideOf(snip)];
  const alpha = 1 - progress(Math.hypot(x - from.x, y - from.y), SHOWN.from, SHOWN.to);
  pen.draw(textures.ring(SHEARS.colour, 1.5), { x, y, alpha });
  pen.draw(textures.drawing(SHEARS, 1.1), {
    x,
    y: y - 0.95,
    scaleX: 1 + 0.2 * sway(frame, 2.5),
    scaleY: -1,
    alpha,
  });
}
