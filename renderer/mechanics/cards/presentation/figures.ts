/** The cards at work in the picture. */
import { PLAYER_COLOURS, WISP_COLOURS } from '../../../art/cast';
import { DX, DY } from '../../../maze/direction';
import { middleOf } from '../../../maze/maze';
import { isDangerous } from '../../../rules/collisions';
import { seconds, STEPS_PER_TILE } from '../../../rules/units';
import { isInPlay, type Hero, type World } from '../../../rules/world';
import { EMBER, GOLD, WHITE } from '../../../view/effects';
import { inTiles, sway, type Frame } from '../../../view/frame';
import { LATENESS, latenessOf } from '../../lateness/lateness';
import { lengthOfLine } from '../../wisps/lines';
import { whereIs } from '../../wisps/presentation/flight';
import { WISPS } from '../../wisps/wisps';
import { heldIn, inPlay, isSpecial } from '../deck';
import { restOf } from '../special';
import { isDashing } from '../specials';
import type { Cards } from '../state';
import { isInSugarRush } from '../treats/speed';
import { ANGER, CANDY } from './answers';

const TREACLE = '#b8661a';
const FADE_TICKS = seconds(0.5);
/** From this many wisps on, a tailwind or a ball and chain is worth showing. */
const FELT_FROM = 4;
const SPROUT = { art: 'pickups/pumpkin-0' };

const fading = ({ clock }: World, until: number): number =>
  Math.max(0, Math.min(1, (until - clock) / FADE_TICKS));

export function drawPuddles({ pen, textures, game }: Frame, cards: Cards): void {
  for (const { tile, until } of heldIn(cards, 'treacle')?.memory.spots ?? []) {
    const pose = { ...middleOf(game.board.maze, tile), alpha: 0.8 * fading(game, until) };
    pen.draw(textures.glow(TREACLE, 1.9), pose);
  }
}

/** Faint and in a ring, so that it is not taken for one that can be eaten. */
export function drawSprouts({ pen, textures }: Frame, cards: Cards): void {
  const [{ board, clock }, regrowth] = [cards.world, heldIn(cards, 'regrowth')];
  if (!regrowth) return;
  for (const { tile, until } of regrowth.memory.spots) {
    const grown = Math.max(0, Math.min(1, 1 - (until - clock) / regrowth.numbers.growsTicks));
    const at = middleOf(board.maze, tile);
    pen.draw(textures.drawing(SPROUT, 1), { ...at, scaleX: 0.4 + 0.6 * grown, alpha: 0.4 });
    pen.draw(textures.arc('#6cbf4a', 1.4, grown), at);
  }
}

export function drawScarecrow(frame: Frame, cards: Cards): void {
  const { pen, textures, game } = frame;
  const decoy = heldIn(cards, 'scarecrow')?.memory.decoy;
  if (!decoy) return;
  const pose = { ...inTiles(decoy), alpha: fading(game, decoy.until) };
  pen.draw(textures.glow(EMBER, 3.4), { ...pose, alpha: 0.4 * pose.alpha });
  pen.draw(textures.drawing({ art: 'cards/scarecrow' }, 1.8), {
    ...pose,
    rotation: 0.14 * sway(frame, 1.5),
  });
}

/** While the line is ready to bite, its last wisp shows its teeth. */
export function drawFangs({ pen, textures, blend, game }: Frame, cards: Cards): void {
  const [fangs, { lines, wisps }] = [heldIn(cards, 'fangs'), WISPS.of(game).state];
  if (!fangs || game.clock < fangs.memory.readyAt) return;
  for (const { leader, members } of lines) {
    const last = leader === 'hero' && wisps[members.at(-1) ?? -1];
    if (last) pen.draw(textures.drawing({ art: 'cards/fangs' }, 1.45), whereIs(last, blend));
  }
}

/** Ghosts that have sped up, for a grudge or because it is late, smoulder. */
export function drawAnger({ pen, textures, glideOf, game }: Frame, cards: Cards): void {
  const [grudges, late] = [heldIn(cards, 'grudge')?.memory.bites ?? 0, LATENESS.in(game)];
  const alpha = Math.min(0.8, 0.18 * grudges + (late ? 0.04 * latenessOf(late) : 0));
  if (alpha === 0 || !isInPlay(game)) return;
  for (const ghost of game.ghosts.filter(isDangerous)) {
    const { x, y } = glideOf(ghost);
    pen.draw(textures.glow(ANGER, 3.2), { x, y, alpha });
  }
}

/** What a hero's speed and pull look like. */
export function drawWake(frame: Frame, cards: Cards, hero: Hero): void {
  const { pen, textures, comfort, motionTime } = frame;
  const hand = inPlay(cards);
  const [magnet, dash, rush] = [
    heldIn(cards, 'magnet'),
    heldIn(cards, 'dash'),
    heldIn(cards, 'rush'),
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
  if (isLaden && hand.includes('chains'))
    pen.draw(textures.drawing({ art: 'cards/chains' }, 1), {
      x: x - dx - 0.5 * Math.abs(dy),
      y: y - dy + 0.45,
    });

  const colour =
    dash && isDashing(dash, hero)
      ? PLAYER_COLOURS[hero.seat]!
      : rush && isInSugarRush(rush, hero)
        ? CANDY
        : isLaden && hand.includes('tailwind') && WISP_COLOURS.asleep;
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

/** At the hero's heel, since that is where the player is looking. Its ring fills as it rests. */
export function drawSpecial(
  { pen, textures, glideOf, game }: Frame,
  cards: Cards,
  hero: Hero,
): void {
  const name = inPlay(cards).find(isSpecial);
  if (!name) return;
  const glide = glideOf(hero);
  const at = { x: glide.x + 1.15, y: glide.y + 0.95, alpha: glide.visibility };
  const left = (cards.state.specials[hero.seat]!.readyAt - game.clock) / restOf(cards);
  const isReady = left <= 0;
  pen.draw(textures.dot('#2b1d52', 1), at);
  pen.draw(textures.drawing({ art: `cards/${name}` }, 0.7), {
    ...at,
    alpha: at.alpha * (isReady ? 1 : 0.35),
  });
  pen.draw(textures.arc(isReady ? GOLD : WHITE, 1.15, Math.max(0, Math.min(1, 1 - left))), at);
}
