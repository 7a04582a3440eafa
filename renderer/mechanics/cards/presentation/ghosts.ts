/** What cards are doing to each ghost. It is all drawn under them, so none looks less dangerous for it. */
import type { Point } from '../../../maze/maze';
import { isDangerous } from '../../../rules/collisions';
import { isInPlay, type Ghost } from '../../../rules/world';
import { EMBER, GOLD } from '../../../view/effects';
import { isInView, sway, type Frame } from '../../../view/frame';
import type { Texture } from '../../../view/textures';
import { LATENESS, latenessOf } from '../../lateness/lateness';
import { CARDS, holding, type CardName } from '../deck';
import { actingAt } from '../playing';
import type { Cards } from '../state';
import { atWork } from './at-work';
import { ANGER } from './colours';

const DRAG = '#7cc4ff';
/** Slowed by this much, a ghost's ripple is at its plainest. */
const PLAIN_PERCENT = 30;
/** What a ghost that is slowed by that card has hanging from it. */
const BURDENS: Partial<Record<CardName, string>> = {
  millstone: 'cards/weight',
  bell: 'cards/bell',
};

export const GHOST_ART = ['cards/weight', 'cards/bomb', 'cards/asleep'];

export function drawGhostMarks(frame: Frame, cards: Cards): void {
  const { game, glideOf } = frame;
  if (!isInPlay(game)) return;
  const anger = angerOf(cards);
  for (const ghost of game.ghosts) {
    const { x, y, visibility } = glideOf(ghost);
    const at = { x, y, alpha: visibility };
    if (!isInView(frame, at)) continue;
    if (anger > 0 && isDangerous(ghost))
      frame.pen.draw(frame.textures.glow(ANGER, 3.2), { x, y, alpha: anger });
    if (ghost.state === 'reviving' && atWork(cards, 'draught')) drawSleep(frame, ghost, at);
    if (ghost.state !== 'roaming') continue;
    drawSlowness(frame, cards, ghost, at);
    drawFuse(frame, cards, ghost, at);
  }
}

/** Ghosts that have sped up, for a grudge or because it is late, smoulder. */
function angerOf(cards: Cards): number {
  const [grudges, late] = [atWork(cards, 'grudge')?.memory.bites ?? 0, LATENESS.in(cards.world)];
  return Math.min(0.8, 0.18 * grudges + (late ? 0.04 * latenessOf(late) : 0));
}

type Place = Point & { alpha: number };

function drawSleep(frame: Frame, { index }: Ghost, { x, y }: Place): void {
  const pose = { x: x + 0.7, y: y - 0.8 + 0.1 * sway(frame, 0.6, index / 3) };
  frame.pen.draw(frame.textures.drawing({ art: 'cards/asleep' }, 0.9), pose);
}

/** It wades through a ripple, which is the plainer the slower it is. */
function drawSlowness(frame: Frame, cards: Cards, ghost: Ghost, { x, y, alpha }: Place): void {
  const { pen, textures } = frame;
  const lossTo = (name: CardName): number =>
    Math.max(0, 100 - CARDS[name].ghostPace!(holding(cards, name), ghost));
  const slowing = actingAt(cards, 'ghostPace').filter((name) => lossTo(name) > 0);
  if (slowing.length === 0) return;
  const lost = slowing.reduce((sum, name) => sum + lossTo(name), 0);
  pen.draw(rippleOf(frame), { x, y: y + 0.7, alpha: alpha * Math.min(1, lost / PLAIN_PERCENT) });
  const burdens = slowing.flatMap((name) => BURDENS[name] ?? []);
  burdens.forEach((art, nth) => {
    const pose = { x: x - (-1) ** nth, y: y + 0.8, alpha, rotation: 0.25 * sway(frame, 1.2) };
    pen.draw(textures.drawing({ art }, 1.1), pose);
  });
}

function rippleOf({ textures }: Frame): Texture {
  return textures.painted('ripple', 2.4, 1, (brush) => {
    const [x, y] = [brush.canvas.width / 2, brush.canvas.height / 2];
    Object.assign(brush, { strokeStyle: DRAG, lineWidth: y / 6 });
    for (const size of [0.6, 0.9]) {
      brush.beginPath();
      brush.ellipse(x, y, size * x, size * y, 0, 0, 2 * Math.PI);
      brush.stroke();
    }
  });
}

function drawFuse(frame: Frame, cards: Cards, { index }: Ghost, { x, y, alpha }: Place): void {
  const { pen, textures, game } = frame;
  const potato = atWork(cards, 'potato');
  const fuse = potato?.memory.fuses.find(({ ghost }) => ghost === index);
  if (!potato || !fuse) return;
  const at = { x: x + 0.95, y: y - 0.95, alpha };
  const left = Math.max(0, Math.min(1, (fuse.until - game.clock) / potato.numbers.fuseTicks));
  pen.draw(textures.arc(EMBER, 1.35, left), at);
  pen.draw(textures.drawing({ art: 'cards/bomb' }, 1.1), { ...at, x: at.x + 0.07, y: at.y - 0.12 });
  const spark = { x: at.x + 0.4, y: at.y - 0.5, scaleX: 1 + 0.25 * sway(frame, 3), alpha };
  pen.draw(textures.spark(GOLD, 0.7), spark);
}
