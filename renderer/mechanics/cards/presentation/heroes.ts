/** What cards put on a hero, and on its line. */
import { PLAYER_COLOURS, WISP_COLOURS } from '../../../art/cast';
import { DX, DY } from '../../../maze/direction';
import { STEPS_PER_TILE } from '../../../rules/units';
import type { Hero } from '../../../rules/world';
import { GOLD, WHITE } from '../../../view/effects';
import { sway, type Frame } from '../../../view/frame';
import { TOO_SHORT } from '../../rings/presentation/colours';
import { lengthOfLine } from '../../wisps/lines';
import { whereIs } from '../../wisps/presentation/flight';
import { WISPS } from '../../wisps/wisps';
import { CARDS, holding, inPlay, isSpecial } from '../deck';
import { actingAt, areAsleep } from '../playing';
import { canCast, costOf, restOf } from '../special';
import { isDashing } from '../specials';
import type { Cards } from '../state';
import { isInSugarRush } from '../treats/speed';
import { atWork } from './at-work';
import { CANDY } from './colours';
import { besideHero } from './corners';
import { suitOf } from './suits';

/** From this many wisps on, a ball and chain is worth showing, and from this pace, a wake. */
const FELT_FROM = 4;
const BRISK_PERCENT = 108;

/** What the hero carries: a lantern, a pipe, a broom or a mask. A run from before heroes has none. */
export function propOf(cards: Cards): string | undefined {
  const rule = inPlay(cards).find((it) => suitOf(it) === 'rule');
  return rule && `cards/prop-${rule}`;
}

/** Held up beside the head, so that it suits any face and any hat. */
export function drawProp(frame: Frame, cards: Cards, hero: Hero): void {
  const art = propOf(cards);
  if (!art) return;
  const pose = besideHero(frame, hero, 'prop');
  if (hero.effort > 0) pose.y += 0.05 * sway(frame, 3);
  frame.pen.draw(frame.textures.drawing({ art }, 1.1), pose);
}

/** It fades as the safe moments run out. */
export function drawAfterglow(frame: Frame, cards: Cards, hero: Hero): void {
  const [afterglow, left] = [atWork(cards, 'afterglow'), hero.safeUntil - cards.world.clock];
  if (!afterglow || left <= 0) return;
  const { x, y, visibility } = frame.glideOf(hero);
  const alpha = visibility * Math.min(1, left / afterglow.numbers.lastsTicks);
  frame.pen.draw(frame.textures.glow(WISP_COLOURS.following, 4.4), { x, y, alpha });
}

/** While the line is ready to bite, its last wisp shows its teeth. */
export function drawFangs({ pen, textures, blend, game }: Frame, cards: Cards): void {
  const [fangs, { lines, wisps }] = [atWork(cards, 'fangs'), WISPS.of(game).state];
  if (!fangs || game.clock < fangs.memory.readyAt) return;
  for (const { leader, members } of lines) {
    const last = leader === 'hero' && wisps[members.at(-1) ?? -1];
    if (last) pen.draw(textures.drawing({ art: 'cards/fangs' }, 1.45), whereIs(last, blend));
  }
}

/** What a hero's speed and pull look like. */
export function drawWake(frame: Frame, cards: Cards, hero: Hero): void {
  const { pen, textures, comfort, motionTime } = frame;
  const [magnet, dash, rush] = [
    atWork(cards, 'magnet'),
    atWork(cards, 'dash'),
    atWork(cards, 'rush'),
  ];
  const { x, y } = frame.glideOf(hero);
  const [dx, dy] = [DX[hero.dir], DY[hero.dir]];
  const isLaden = lengthOfLine(WISPS.of(cards.world), hero.seat) >= FELT_FROM;
  if (magnet) {
    const size = Math.min(8, (2 * magnet.numbers.reach) / STEPS_PER_TILE);
    const drawn = comfort.reducedMotion ? 0 : motionTime % 1;
    pen.draw(textures.ring(CANDY, size), {
      x,
      y,
      scaleX: 1 - 0.6 * drawn,
      alpha: 0.3 * (1 - drawn),
    });
  }
  if (isLaden && atWork(cards, 'chains'))
    pen.draw(textures.drawing({ art: 'cards/chains' }, 1), {
      x: x - dx - 0.5 * Math.abs(dy),
      y: y - dy + 0.45,
    });

  const isHastened = actingAt(cards, 'heroPace').some(
    (name) => CARDS[name].heroPace!(holding(cards, name), hero) >= BRISK_PERCENT,
  );
  const colour =
    dash && isDashing(dash, hero)
      ? PLAYER_COLOURS[hero.seat]!
      : rush && isInSugarRush(rush, hero)
        ? CANDY
        : isHastened && WISP_COLOURS.asleep;
  if (!colour || hero.effort === 0) return;
  for (const side of [-0.6, 0.6]) {
    pen.draw(textures.spark(colour, 0.8), {
      x: x - 1.1 * dx + side * dy,
      y: y - 1.1 * dy + side * dx,
      scaleX: 2.6 + 0.5 * sway(frame, 6, side),
      scaleY: 0.5,
      rotation: dx === 0 ? Math.PI / 2 : 0,
    });
  }
}

/** Its ring fills as it rests. Rested, it counts the line's wisps against its cost, if they are too few. */
export function drawSpecial(frame: Frame, cards: Cards, hero: Hero): void {
  const { pen, textures, game } = frame;
  const name = inPlay(cards).find(isSpecial);
  if (!name) return;
  const at = besideHero(frame, hero, 'special');
  pen.draw(textures.dot('#2b1d52', 1), at);
  if (areAsleep(cards)) return pen.draw(textures.drawing({ art: 'cards/asleep' }, 0.7), at);

  const left = (cards.state.specials[hero.seat]!.readyAt - game.clock) / restOf(cards);
  const isReady = canCast(cards, hero.seat);
  const picture = textures.drawing({ art: `cards/${name}` }, 0.7);
  pen.draw(picture, { ...at, alpha: at.alpha * (isReady ? 1 : 0.35) });
  if (isReady || left > 0)
    return pen.draw(
      textures.arc(isReady ? GOLD : WHITE, 1.15, 1 - Math.max(0, Math.min(1, left))),
      at,
    );
  const led = lengthOfLine(WISPS.of(game), hero.seat);
  pen.draw(textures.label(`${led}/${costOf(cards)}`, TOO_SHORT, 0.55), at);
}
