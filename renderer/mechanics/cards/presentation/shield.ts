/** A boon's meter is a small shield that fills beside the hero. Full, it stands behind them. */
import type { Point } from '../../../maze/maze';
import type { Hero } from '../../../rules/world';
import { WHITE, type Effects } from '../../../view/effects';
import { easeOut, progress, type Frame } from '../../../view/frame';
import { INK, type Texture } from '../../../view/textures';
import { shareCharged } from '../boons';
import { holding, inPlay, isBoon, type CardName } from '../deck';
import { areAsleep } from '../playing';
import type { Cards } from '../state';
import { besideHero } from './corners';
import { suitOf, SUITS, type Suit } from './suits';

/** In a square of 24 units, as an emblem is. */
const OUTLINE = 'M12 1.5Q16.5 4 21.5 4Q22 17 12 22.5Q2 17 2.5 4Q7.5 4 12 1.5Z';
const SIZE = { meter: 1.25, held: 3.2 };
/** In tiles: it tapers, so it stands a little low. */
const DROP = 0.15;
const METER_STEPS = 16;
const STEEL = '#dfe4f5';

const shareOf = (cards: Cards, boon: CardName): number => shareCharged(holding(cards, boon));

/** Only a hand with no limit to its slots can earn several. */
function fullestBoon(cards: Cards): CardName | undefined {
  return inPlay(cards)
    .filter(isBoon)
    .sort((a, b) => shareOf(cards, b) - shareOf(cards, a))[0];
}

function colourOf(cards: Cards): string {
  const boon = inPlay(cards).find(isBoon);
  return boon ? SUITS[suitOf(boon)].colour : STEEL;
}

export function drawMeter(frame: Frame, cards: Cards, hero: Hero): void {
  const boon = fullestBoon(cards);
  if (!boon || hero.isTough || areAsleep(cards)) return;
  const steps = Math.floor(METER_STEPS * shareOf(cards, boon));
  frame.pen.draw(meterOf(frame, suitOf(boon), steps), besideHero(frame, hero, 'meter'));
}

export function drawShield(frame: Frame, cards: Cards, hero: Hero): void {
  if (!hero.isTough) return;
  const { x, y, visibility } = frame.glideOf(hero);
  frame.pen.draw(shieldOf(frame, colourOf(cards)), { x, y: y + DROP, alpha: visibility });
}

/** It closes in on the hero. */
export function showShieldRising(effects: Effects, cards: Cards, hero: Hero, at: Point): void {
  const colour = colourOf(cards);
  effects.burst(at, colour, 12, 2.4, 0.2, 0.7);
  effects.add(0.45, (frame, age) => {
    const { x, y } = frame.glideOf(hero);
    const scaleX = frame.comfort.reducedMotion ? 1.3 : 2.4 - 1.4 * easeOut(age);
    frame.pen.draw(shieldOf(frame, colour), { x, y: y + DROP, scaleX, alpha: 1 - age ** 2 });
  });
}

/** It splits down the middle. */
export function showShieldBreaking(effects: Effects, cards: Cards, { x, y }: Point): void {
  const colour = colourOf(cards);
  effects.shake(0.08, 0.2);
  effects.add(0.8, (frame, age) => {
    const texture = shieldOf(frame, colour);
    const { width, height } = texture;
    const apart = frame.comfort.reducedMotion ? 0.4 : easeOut(age);
    for (const side of [-1, 1]) {
      const pose = {
        x: x + 1.3 * side * apart,
        y: y + DROP + 0.6 * apart ** 2,
        rotation: 0.5 * side * apart,
        alpha: 1 - progress(age, 0.5, 1),
      };
      const half = { x: side < 0 ? 0 : width / 2, y: 0, width: width / 2, height };
      frame.pen.draw(texture, pose, half);
    }
  });
}

function paintedShield(
  { textures }: Frame,
  key: string,
  size: number,
  paint: (brush: CanvasRenderingContext2D, outline: Path2D) => void,
): Texture {
  return textures.painted(key, size, size, (brush) => {
    brush.scale(brush.canvas.width / 24, brush.canvas.height / 24);
    brush.lineJoin = 'round';
    paint(brush, new Path2D(OUTLINE));
  });
}

/** Nearly clear, so that the sweets and wisps behind it show. */
function shieldOf(frame: Frame, colour: string): Texture {
  return paintedShield(frame, `shield ${colour}`, SIZE.held, (brush, outline) => {
    Object.assign(brush, { fillStyle: `${colour}38` }).fill(outline);
    Object.assign(brush, { strokeStyle: INK, lineWidth: 1.7 }).stroke(outline);
    Object.assign(brush, { strokeStyle: colour, lineWidth: 1 }).stroke(outline);
  });
}

function meterOf(frame: Frame, suit: Suit, steps: number): Texture {
  const { colour, emblem } = SUITS[suit];
  return paintedShield(frame, `meter ${suit} ${steps}`, SIZE.meter, (brush, outline) => {
    Object.assign(brush, { fillStyle: INK, strokeStyle: INK, lineWidth: 3 }).stroke(outline);
    brush.fill(outline);
    brush.save();
    brush.clip(outline);
    Object.assign(brush, { fillStyle: colour }).fillRect(
      0,
      22 - (19 * steps) / METER_STEPS,
      24,
      24,
    );
    // The emblem is light above the level and dark below it.
    Object.assign(brush, { globalCompositeOperation: 'difference' }).transform(
      0.45,
      0,
      0,
      0.45,
      6.6,
      6,
    );
    brush.fill(new Path2D(emblem), 'evenodd');
    brush.restore();
    Object.assign(brush, { strokeStyle: WHITE, lineWidth: 1.3 }).stroke(outline);
  });
}
