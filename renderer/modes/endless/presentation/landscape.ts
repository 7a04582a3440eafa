/** The nights' picture, with the cards at work in it. */
import { PLAYER_COLOURS, WISP_COLOURS } from '../../../art/cast';
import { loadDrawings } from '../../../art/raster';
import { DX, DY } from '../../../maze/direction';
import { middleOf, TILE } from '../../../maze/maze';
import { isDangerous } from '../../../rules/collisions';
import { landmarksOf } from '../../../rules/nights/landmarks';
import { lengthOfLine } from '../../../rules/nights/wisps/lines';
import { seconds, STEPS_PER_TILE } from '../../../rules/units';
import { isInPlay, type Hero } from '../../../rules/world';
import { EMBER, GOLD, WHITE } from '../../../view/effects';
import { inTiles, sway, type Frame } from '../../../view/frame';
import type { Landscape } from '../../../view/landscape';
import { drawEyes } from '../../../view/nights/darkness';
import { NIGHTS_LANDSCAPE as NIGHTS } from '../../../view/nights/landscape';
import { whereIs } from '../../../view/nights/wisp-flight';
import { isSpecial } from '../rules/cards/deck';
import { heroesInPlay } from '../rules/cards/deeds';
import { isDashing } from '../rules/cards/specials';
import { isRushing } from '../rules/cards/treats';
import { latenessOf } from '../rules/game';
import { restOf } from '../rules/special';
import type { Endless } from '../rules/state';
import { ANGER, answerCard, CANDY, streakDashes } from './answers';

const TREACLE = '#b8661a';
const FADE_TICKS = seconds(0.5);
/** From this many wisps on, a tailwind or a ball and chain is worth showing. */
const FELT_FROM = 4;
const SPROUT = { art: 'pickups/pumpkin-0' };

export const CHARMED_LANDSCAPE: Landscape<Endless> = {
  ...NIGHTS,
  loadArt: (game) =>
    NIGHTS.loadArt!(game) ?? loadDrawings(game.hand.map((it) => ({ art: `cards/${it}` }))),
  drawOnGround(frame, game) {
    drawPuddles(frame, game);
    NIGHTS.drawOnGround!(frame, game);
    drawSprouts(frame, game);
  },
  drawUnderGhosts(frame, game) {
    NIGHTS.drawUnderGhosts!(frame, game);
    drawFangs(frame, game);
    drawAnger(frame, game);
  },
  drawOverGhosts(frame, game) {
    NIGHTS.drawOverGhosts!(frame, game);
    drawScarecrow(frame, game);
    if (isInPlay(game)) for (const hero of heroesInPlay(game)) drawWake(frame, game, hero);
  },
  drawOnTop(frame, game) {
    NIGHTS.drawOnTop!(frame, game);
    // Corn stands over the dark, and would hide the one thing that always shows in it.
    if (game.tuning.darkness && landmarksOf(game.board.maze).kinds.has(TILE.corn))
      drawEyes(frame, game);
    if (game.phase !== 'cleared')
      for (const hero of heroesInPlay(game)) drawSpecial(frame, game, hero);
  },
  answer(effects, game) {
    NIGHTS.answer(effects, game);
    streakDashes(effects, game);
    for (const event of game.events) answerCard(effects, game, event);
  },
};

const fading = ({ clock }: Endless, until: number): number =>
  Math.max(0, Math.min(1, (until - clock) / FADE_TICKS));

function drawPuddles({ pen, textures }: Frame, game: Endless): void {
  for (const { tile, until } of game.puddles) {
    const pose = { ...middleOf(game.board.maze, tile), alpha: 0.8 * fading(game, until) };
    pen.draw(textures.glow(TREACLE, 1.9), pose);
  }
}

/** Faint and in a ring, so that it is not taken for one that can be eaten. */
function drawSprouts({ pen, textures }: Frame, { sprouts, board, clock, plan }: Endless): void {
  for (const { tile, until } of sprouts) {
    const grown = Math.max(0, Math.min(1, 1 - (until - clock) / plan.cards.regrowth.growsTicks!));
    const at = middleOf(board.maze, tile);
    pen.draw(textures.drawing(SPROUT, 1), { ...at, scaleX: 0.4 + 0.6 * grown, alpha: 0.4 });
    pen.draw(textures.arc('#6cbf4a', 1.4, grown), at);
  }
}

function drawScarecrow(frame: Frame, game: Endless): void {
  const { pen, textures } = frame;
  if (!game.decoy) return;
  const pose = { ...inTiles(game.decoy), alpha: fading(game, game.decoy.until) };
  pen.draw(textures.glow(EMBER, 3.4), { ...pose, alpha: 0.4 * pose.alpha });
  pen.draw(textures.drawing({ art: 'cards/scarecrow' }, 1.8), {
    ...pose,
    rotation: 0.14 * sway(frame, 1.5),
  });
}

/** While the line is ready to bite, its last wisp shows its teeth. */
function drawFangs({ pen, textures, blend }: Frame, game: Endless): void {
  if (!game.hand.includes('fangs') || game.clock < game.fangsReadyAt) return;
  for (const { leader, members } of game.lines) {
    const last = leader === 'hero' && game.wisps[members.at(-1) ?? -1];
    if (last) pen.draw(textures.drawing({ art: 'cards/fangs' }, 1.45), whereIs(last, blend));
  }
}

/** Ghosts that have sped up, for a grudge or because it is late, smoulder. */
function drawAnger({ pen, textures, glideOf }: Frame, game: Endless): void {
  const alpha = Math.min(0.8, 0.18 * game.grudges + 0.04 * latenessOf(game));
  if (alpha === 0 || !isInPlay(game)) return;
  for (const ghost of game.ghosts.filter(isDangerous)) {
    const { x, y } = glideOf(ghost);
    pen.draw(textures.glow(ANGER, 3.2), { x, y, alpha });
  }
}

/** What a hero's speed and pull look like. */
function drawWake(frame: Frame, game: Endless, hero: Hero): void {
  const { pen, textures, comfort, motionTime } = frame;
  const { hand, plan } = game;
  const { x, y } = frame.glideOf(hero);
  const [dx, dy] = [DX[hero.dir], DY[hero.dir]];
  const isLaden = lengthOfLine(game, hero.seat) >= FELT_FROM;
  if (hand.includes('magnet')) {
    const size = Math.min(8, (2 * plan.cards.magnet.reach!) / STEPS_PER_TILE);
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

  const colour = isDashing(game, hero)
    ? PLAYER_COLOURS[hero.seat]!
    : isRushing(game, hero)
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
function drawSpecial({ pen, textures, glideOf }: Frame, game: Endless, hero: Hero): void {
  const name = game.hand.find(isSpecial);
  if (!name) return;
  const glide = glideOf(hero);
  const at = { x: glide.x + 0.85, y: glide.y + 0.7, alpha: glide.visibility };
  const left = (game.specials[hero.seat]!.readyAt - game.clock) / restOf(game);
  const isReady = left <= 0;
  pen.draw(textures.dot('#2b1d52', 1), at);
  pen.draw(textures.drawing({ art: `cards/${name}` }, 0.7), {
    ...at,
    alpha: at.alpha * (isReady ? 1 : 0.35),
  });
  pen.draw(textures.arc(isReady ? GOLD : WHITE, 1.15, Math.max(0, Math.min(1, 1 - left))), at);
}
