/** What tag adds to the picture: who is the hero, who can dash, who has wings, and the tag itself. */
import { PLAYER_COLOURS } from '../../../art/cast';
import { middleOf } from '../../../maze/maze';
import type { GameEvent } from '../../../rules/events';
import { seconds } from '../../../rules/units';
import { isInPlay } from '../../../rules/world';
import { EMBER, GOLD, placeOfEvent, WHITE, type Effects } from '../../../view/effects';
import { inTiles, progress, sway, type Frame } from '../../../view/frame';
import type { Landscape } from '../../../view/landscape';
import { answerEvent } from '../../../view/nights/answers';
import { NIGHTS_LANDSCAPE } from '../../../view/nights/landscape';
import { fly } from '../../../view/nights/wisp-flight';
import { isCharged, isDashing } from '../rules/dash';
import { isHelped } from '../rules/standings';
import type { Chaser, Match } from '../rules/state';
import { WINGS } from './figures';

/** A pumpkin shows where it will be for this long, so that everyone can race there. */
const RIPENING_TICKS = seconds(4);
/** In tiles. */
const SIZES = { spotlight: 2.7, wings: 3, charge: 2.1 };

export const MATCH_LANDSCAPE: Landscape<Match> = {
  ...NIGHTS_LANDSCAPE,
  drawOnGround(frame, game) {
    NIGHTS_LANDSCAPE.drawOnGround!(frame, game);
    drawRipening(frame, game);
    drawSpotlight(frame, game);
  },
  drawUnderGhosts(frame, game) {
    NIGHTS_LANDSCAPE.drawUnderGhosts!(frame, game);
    if (!isInPlay(game)) return;
    for (const actor of [...game.ghosts.filter(({ state }) => state !== 'eyes'), ...game.heroes]) {
      if (!isHelped(game, actor.seat)) continue;
      const { x, y, visibility: alpha } = frame.glideOf(actor);
      const pose = { x, y: y - 0.1, scaleX: 1 + 0.08 * sway(frame, 3), scaleY: 1, alpha };
      frame.pen.draw(frame.textures.drawing(WINGS, SIZES.wings), pose);
    }
  },
  drawOverGhosts(frame, game) {
    for (const ghost of isInPlay(game) ? game.ghosts : [])
      if (ghost.state === 'roaming') drawCharge(frame, game, ghost);
  },
  answer(effects, game) {
    game.wisps.forEach(fly);
    for (const event of game.events) answerMatchEvent(effects, game, event);
    for (const ghost of game.ghosts) {
      if (!isInPlay(game) || !isDashing(game, ghost.seat)) continue;
      const [at, colour] = [inTiles(ghost), PLAYER_COLOURS[ghost.seat]!];
      effects.add(0.3, ({ pen, textures }, age) =>
        pen.draw(textures.glow(colour, 1.8), { ...at, alpha: 0.5 * (1 - age) }),
      );
    }
  },
};

/** Only the hero stands in a starburst. */
function drawSpotlight(frame: Frame, { heroes: [hero] }: Match): void {
  const { pen, textures } = frame;
  const { x, y, visibility } = frame.glideOf(hero!);
  const colour = PLAYER_COLOURS[hero!.seat]!;
  const spotlight = textures.painted(
    `spotlight ${colour}`,
    SIZES.spotlight,
    SIZES.spotlight,
    (brush) => {
      const radius = brush.canvas.width / 2;
      const points = 24;
      for (let i = 0; i < points; i++) {
        const [angle, reach] = [(2 * Math.PI * i) / points, radius * (i % 2 ? 0.72 : 0.95)];
        brush.lineTo(radius + reach * Math.cos(angle), radius + reach * Math.sin(angle));
      }
      brush.closePath();
      Object.assign(brush, { fillStyle: colour, strokeStyle: WHITE, lineWidth: radius / 16 });
      brush.fill();
      brush.stroke();
    },
  );
  pen.draw(textures.glow(colour, 6), { x, y, alpha: 0.4 * visibility });
  const rotation = frame.comfort.reducedMotion ? 0 : frame.motionTime;
  pen.draw(spotlight, { x, y, rotation, alpha: visibility });
}

/** A ring that fills while the dash comes back, and then a spark to say that it has. */
function drawCharge(frame: Frame, game: Match, ghost: Chaser): void {
  const { pen, textures } = frame;
  const { x, y, visibility: alpha } = frame.glideOf(ghost);
  const { since, readyAt } = game.dashes[ghost.seat]!;
  if (isCharged(game, ghost.seat)) {
    const scaleX = 1 + 0.15 * sway(frame, 1.5);
    pen.draw(textures.spark(WHITE, 0.9), { x, y: y - 1.1, scaleX, alpha });
  } else {
    const share = progress(game.clock, since, readyAt);
    const ring = textures.arc(PLAYER_COLOURS[ghost.seat]!, SIZES.charge, share);
    pen.draw(ring, { x, y, alpha: 0.45 * alpha });
  }
}

function drawRipening({ pen, textures }: Frame, { nextPumpkin, clock, board }: Match): void {
  const ripeness = nextPumpkin ? 1 - (nextPumpkin.at - clock) / RIPENING_TICKS : 0;
  if (ripeness <= 0) return;
  const at = middleOf(board.maze, nextPumpkin!.tile);
  pen.draw(textures.drawing({ art: 'pickups/pumpkin-0' }, 1.5), {
    ...at,
    scaleX: 0.6,
    alpha: 0.35,
  });
  pen.draw(textures.arc(EMBER, 1.7, Math.min(1, ripeness)), at);
}

function answerMatchEvent(effects: Effects, game: Match, event: GameEvent): void {
  const at = placeOfEvent(game, event)!;
  switch (event.type) {
    case 'hero-tagged': {
      const colour = PLAYER_COLOURS[event.by]!;
      effects.flash(at, colour, 14);
      effects.ring(at, colour, 10);
      effects.ring(at, WHITE, 5);
      effects.burst(at, colour, 22, 4, 0, 0.8);
      effects.burst(at, PLAYER_COLOURS[event.seat]!, 12, 2);
      effects.wave(at);
      effects.shake(0.1, 0.25);
      return effects.float(at, `+${event.points}`, colour, 1.3);
    }
    // Thefts come thick and fast here, so the thief's points stand for the hero's loss.
    case 'wisps-stolen':
      return;
    case 'theft-paid':
      effects.burst(at, PLAYER_COLOURS[event.seat]!, 5, 1.2);
      return effects.float(at, `+${event.points}`, PLAYER_COLOURS[event.seat]!, 0.7, 0.6);
    case 'ghost-joined':
    case 'finish-neared':
      return effects.ring(at, PLAYER_COLOURS[event.seat]!, 7);
    case 'pumpkin-ripened':
      return effects.ring(at, EMBER, 6);
    case 'match-won':
      effects.pushIn(at, 0.2, 2.2);
      for (const delay of [0, 0.4, 0.8, 1.2])
        effects.burst(at, delay === 0.4 ? GOLD : PLAYER_COLOURS[event.seat]!, 28, 8, delay, 1);
      return;
    default:
      return answerEvent(effects, game, event);
  }
}
