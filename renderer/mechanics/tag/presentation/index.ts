/** What tag adds to the picture: who is the hero, who can dash, who has wings, and the tag itself. */
import { PLAYER_COLOURS } from '../../../art/cast';
import type { Drawing } from '../../../art/library';
import type { Rumble } from '../../../input/pad';
import { middleOf, type Point } from '../../../maze/maze';
import { RUMBLES } from '../../../play/rumble';
import type { GameEvent } from '../../../rules/events';
import { seconds } from '../../../rules/units';
import { isInPlay, type Hero } from '../../../rules/world';
import { EMBER, GOLD, WHITE, type Effects } from '../../../view/effects';
import { inTiles, progress, sway, type Frame } from '../../../view/frame';
import { defineShowing } from '../../presentation/showing';
import { isCharged, isSwooping } from '../dash';
import { isHelped, topScore } from '../standings';
import { chasersOf, type Chaser, type Match } from '../state';
import { TAG } from '../tag';

/** A pumpkin shows where it will be for this long, so that everyone can race there. */
const RIPENING_TICKS = seconds(4);
/** In tiles. */
const SIZES = { spotlight: 2.7, wings: 3, charge: 2.1 };

const TAGGING: Rumble = { duration: 220, strongMagnitude: 0.6, weakMagnitude: 1 };

/** Worn by whoever is being helped. */
export const WINGS: Drawing = { art: 'versus/wings' };

export const TAG_SHOWING = defineShowing(TAG, {
  drawOnGround(frame, self) {
    drawRipening(frame, self);
    drawSpotlight(frame, self.world.heroes[0]!);
  },
  drawUnderGhosts(frame, self) {
    const { world } = self;
    if (!isInPlay(world)) return;
    for (const actor of [
      ...chasersOf(world).filter(({ state }) => state !== 'eyes'),
      ...world.heroes,
    ]) {
      if (!isHelped(self, actor.seat)) continue;
      const { x, y, visibility: alpha } = frame.glideOf(actor);
      const pose = { x, y: y - 0.1, scaleX: 1 + 0.08 * sway(frame, 3), scaleY: 1, alpha };
      frame.pen.draw(frame.textures.drawing(WINGS, SIZES.wings), pose);
    }
  },
  drawOverGhosts(frame, self) {
    for (const ghost of isInPlay(self.world) ? chasersOf(self.world) : [])
      if (ghost.state === 'roaming') drawCharge(frame, self, ghost);
  },
  afterTick(effects, self) {
    for (const ghost of isInPlay(self.world) ? chasersOf(self.world) : []) {
      if (!isSwooping(self, ghost.seat)) continue;
      const [at, colour] = [inTiles(ghost), PLAYER_COLOURS[ghost.seat]!];
      effects.add(0.3, ({ pen, textures }, age) =>
        pen.draw(textures.glow(colour, 1.8), { ...at, alpha: 0.5 * (1 - age) }),
      );
    }
  },
  answer: (effects, _, event, at) => answer(effects, event, at),
  // Thefts come thick and fast here, so the thief's points stand for the hero's loss.
  hides: ['wisps-stolen'],

  sounds: {
    'hero-tagged': 'tag',
    'ghost-dashed': 'ghost-swoops',
    'ghost-joined': 'join',
    'pumpkin-ripened': 'pumpkin-sprouts',
    'finish-neared': 'finish-nears',
    'match-won': 'match-won',
    'night-cleared': null,
  },
  vary: (_, event) => (event.type === 'hero-tagged' ? { step: event.by } : undefined),
  urgencyOf: ({ world, tuning }) => Math.min(1, topScore(world) / tuning.target),
  captioned: ['pumpkin-ripened', 'finish-neared'],
  rumblesOf(event) {
    if (event.type === 'theft-paid') return [[event.seat, RUMBLES.tick]];
    if (event.type !== 'hero-tagged') return undefined;
    return [
      [event.seat, RUMBLES.death],
      [event.by, TAGGING],
    ];
  },
});

/** Only the hero stands in a starburst. */
function drawSpotlight(frame: Frame, hero: Hero): void {
  const { pen, textures } = frame;
  const { x, y, visibility } = frame.glideOf(hero);
  const colour = PLAYER_COLOURS[hero.seat]!;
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
function drawCharge(frame: Frame, self: Match, ghost: Chaser): void {
  const { pen, textures, game } = frame;
  const { x, y, visibility: alpha } = frame.glideOf(ghost);
  const { since, readyAt } = self.state.dashes[ghost.seat]!;
  if (isCharged(self, ghost.seat)) {
    const scaleX = 1 + 0.15 * sway(frame, 1.5);
    pen.draw(textures.spark(WHITE, 0.9), { x, y: y - 1.1, scaleX, alpha });
  } else {
    const share = progress(game.clock, since, readyAt);
    const ring = textures.arc(PLAYER_COLOURS[ghost.seat]!, SIZES.charge, share);
    pen.draw(ring, { x, y, alpha: 0.45 * alpha });
  }
}

function drawRipening(
  { pen, textures }: Frame,
  { world: { clock, board }, state: { nextPumpkin } }: Match,
): void {
  if (!nextPumpkin) return;
  const ripeness = 1 - (nextPumpkin.at - clock) / RIPENING_TICKS;
  if (ripeness <= 0) return;
  const at = middleOf(board.maze, nextPumpkin.tile);
  pen.draw(textures.drawing({ art: 'pickups/pumpkin-0' }, 1.5), {
    ...at,
    scaleX: 0.6,
    alpha: 0.35,
  });
  pen.draw(textures.arc(EMBER, 1.7, Math.min(1, ripeness)), at);
}

function answer(effects: Effects, event: GameEvent, at: Point): void {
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
  }
}
