/** What lies round a hero and tells of its state. It is drawn under the ghosts, so as to hide none. */
import { FRIGHT_COLOURS, PLAYER_COLOURS } from '../art/cast';
import { awaitsRescue } from '../rules/collisions';
import { frightTicksLeft } from '../rules/fright';
import { FRIGHT_WARNING_TICKS } from '../rules/tuning';
import { isInPlay, type Hero } from '../rules/world';
import { sway, type Frame } from './frame';
import type { Spot } from './glide';

export function drawHeroMarks(frame: Frame, hero: Hero, spot: Spot): void {
  const { game, pen, textures } = frame;
  if (hero.caughtAt === null && isInPlay(game)) drawFrightLeft(frame, spot);
  if (game.clock < hero.safeUntil)
    pen.draw(textures.ring('#ffffff', 2.6), { x: spot.x, y: spot.y, alpha: 0.85 });
  if (awaitsRescue(game, hero)) drawPlight(frame, hero, spot);
}

/** A bubble that calls for a partner, and whose rim runs down. */
function drawPlight(frame: Frame, { seat, caughtAt }: Hero, { x, y }: Spot): void {
  const { game, pen, textures, comfort } = frame;
  const colour = PLAYER_COLOURS[seat]!;
  const call = comfort.reducedMotion ? 0.5 : (frame.time * 1.5) % 1;
  pen.draw(textures.ring(colour, 7), { x, y, scaleX: 0.35 + 0.65 * call, alpha: 1 - call });
  pen.draw(textures.drawing({ art: 'places/bubble' }, 2.5), { x, y });
  pen.draw(textures.arc(colour, 2.8, 1 - (game.tick - caughtAt!) / game.rescueTicks), { x, y });
  const above = y < 2 ? 1.7 : -1.7;
  pen.draw(textures.label('SOS', colour, 0.8), { x, y: y + above + 0.1 * sway(frame, 2) });
}

/** A ring that runs down where the player is looking. */
function drawFrightLeft({ game, pen, textures }: Frame, { x, y, visibility }: Spot): void {
  const left = frightTicksLeft(game);
  if (left === 0 || !game.ghosts.some(({ frightened }) => frightened)) return;
  const colour = FRIGHT_COLOURS[left > FRIGHT_WARNING_TICKS ? 'frightened' : 'recovering'];
  pen.draw(textures.arc(colour, 2.7, Math.min(1, left / game.tuning.frightTicks)), {
    x,
    y,
    alpha: visibility,
  });
}
