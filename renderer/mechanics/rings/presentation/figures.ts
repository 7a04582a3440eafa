/** The chain, where the eyes are: its links on the hero, and what it would pay on the pumpkins. */
import { landmarks } from '../../../maze/landmarks';
import { middleOf, TILE, type Point } from '../../../maze/maze';
import type { Seat } from '../../../rules/command';
import { hasPumpkin } from '../../../rules/world';
import { CORNERS } from '../../../view/crowding';
import { keptIn, sizeOfLabel } from '../../../view/edges';
import { GOLD } from '../../../view/effects';
import { inTiles, isInView, type Frame } from '../../../view/frame';
import type { Disc } from '../../../view/on-stage';
import { INK, type Texture } from '../../../view/textures';
import { lengthOfLine } from '../../wisps/lines';
import { worthOfSaving } from '../../wisps/pouring';
import { WISPS } from '../../wisps/wisps';
import { multipleAt } from '../chain';
import type { Rings } from '../state';
import { LIGHT } from './colours';

const STAKE_SIZE = 0.56;
const BADGE_SIZE = 1.15;
const BADGE = { width: BADGE_SIZE, height: BADGE_SIZE };

/** A link, with a number in it. */
export function badgeOf({ textures }: Frame, links: number, colour: string = LIGHT.edge): Texture {
  return textures.painted(`link ${links} ${colour}`, BADGE_SIZE, BADGE_SIZE, (brush) => {
    brush.scale(brush.canvas.width / 20, brush.canvas.width / 20);
    brush.arc(10, 10, 7.6, 0, 2 * Math.PI);
    Object.assign(brush, { fillStyle: INK, strokeStyle: INK, lineWidth: 4.6 }).fill();
    brush.stroke();
    Object.assign(brush, { strokeStyle: colour, lineWidth: 2.6 }).stroke();
    const font = `600 ${links > 9 ? 8 : 10.5}px Fredoka, sans-serif`;
    Object.assign(brush, {
      font,
      textAlign: 'center',
      textBaseline: 'middle',
      fillStyle: LIGHT.core,
    });
    brush.fillText(`×${links}`, 10, 10.4);
  });
}

function placeOfBadge(seat: Seat, { x, y }: Point): Point {
  const corner = CORNERS[seat]!;
  return { x: x + 1.1 * corner.x, y: y - corner.y };
}

/** So that no hint is laid over one. At the maze's edge a badge is held in, and a hint lies there. */
export function badgesOf({ world: { heroes, board }, state }: Rings): Disc[] {
  const whole = { x: 0, y: 0, width: board.maze.width, height: board.maze.height };
  return heroes
    .filter(({ seat }) => state.chains[seat]!.links > 0)
    .map((hero) => ({
      ...keptIn(whole, placeOfBadge(hero.seat, inTiles(hero)), BADGE),
      radius: 0.6 * BADGE_SIZE,
    }));
}

export function drawChains(frame: Frame, self: Rings): void {
  for (const hero of self.world.heroes) {
    const { links } = self.state.chains[hero.seat]!;
    if (links === 0) continue;
    const glide = frame.glideOf(hero);
    const pose = {
      ...keptIn(frame.view, placeOfBadge(hero.seat, glide), BADGE),
      alpha: glide.visibility,
    };
    frame.pen.draw(badgeOf(frame, multipleAt(self, links)), pose);
  }
}

/** All that a pumpkin would pay for a chain and its line. Together, it is the greatest. */
export function drawStakes(frame: Frame, { world, state }: Rings): void {
  const { maze } = world.board;
  const flock = WISPS.of(world);
  const sums = state.chains.map(
    ({ owed }, seat) => owed && owed + worthOfSaving(flock.tuning, lengthOfLine(flock, seat)),
  );
  if (!sums.some(Boolean)) return;
  const text = `+${Math.max(...sums)}`;
  for (const tile of landmarks(maze, TILE.pumpkin)) {
    const { x, y } = middleOf(maze, tile);
    if (!hasPumpkin(world, tile) || !isInView(frame, { x, y })) continue;
    const at = keptIn(frame.view, { x, y: y - 0.95 }, sizeOfLabel(text, STAKE_SIZE));
    frame.pen.draw(frame.textures.label(text, GOLD, STAKE_SIZE), at);
  }
}
