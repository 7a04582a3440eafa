/** How the picture answers a card being played. */
import { FRIGHT_COLOURS, PLAYER_COLOURS, WISP_COLOURS } from '../../../art/cast';
import type { Point } from '../../../maze/maze';
import type { GameEvent } from '../../../rules/events';
import { STEPS_PER_TILE, type Tenths } from '../../../rules/units';
import type { World } from '../../../rules/world';
import { EMBER, GOLD, WHITE, type Effects } from '../../../view/effects';
import { easeOut, inTiles } from '../../../view/frame';
import { heldIn } from '../deck';
import { isDashing } from '../specials';
import type { Cards } from '../state';

export const CANDY = '#ff8ad8';
export const ANGER = '#ff2a3c';
/** In tiles. A ring's texture is this wide, and is stretched to a card's reach. */
const RING_SIZE = 10;

export function answerCard(effects: Effects, { world }: Cards, event: GameEvent, at: Point): void {
  switch (event.type) {
    case 'hero-dashed':
      return effects.burst(at, PLAYER_COLOURS[event.seat]!, 12, 1.8);
    case 'lantern-flashed':
      effects.flash(at, '#fff3b0', (3.2 * event.reach) / STEPS_PER_TILE, 0.55);
      return spread(effects, at, GOLD, event.reach);
    case 'whistle-blown':
      for (const delay of [0, 0.1, 0.2])
        spread(effects, at, WISP_COLOURS.asleep, event.reach, delay);
      return;
    case 'firework-burst':
      spread(effects, at, CANDY, event.reach);
      return [CANDY, GOLD, WISP_COLOURS.following].forEach((colour, i) =>
        effects.burst(at, colour, 16, event.reach / STEPS_PER_TILE / (1 + i / 2), 0.08 * i, 0.9),
      );
    case 'decoy-dropped':
    case 'pumpkin-sprouted':
      effects.ring(at, EMBER, 4);
      return effects.burst(at, '#b8d95a', 10, 1.6);
    case 'sweet-pulled':
      return pull(effects, world, at, event.seat);
    case 'wisps-bit':
      return show(effects, at, 'cards/fangs');
    case 'fright-fed':
      return effects.ring(at, FRIGHT_COLOURS.frightened, 7);
    case 'grudge-grew':
      return effects.burst(at, ANGER, 10, 2.4, 0.2, 0.8);
    case 'rush-began':
      return effects.burst(at, CANDY, 10, 1.6);
    case 'special-ready':
      return effects.ring(at, GOLD, 3);
  }
}

/** A dash leaves a streak along the way it went. */
export function streakDashes(effects: Effects, cards: Cards): void {
  const [{ phase, heroes }, dash] = [cards.world, heldIn(cards, 'dash')];
  if (!dash || phase !== 'playing') return;
  for (const hero of heroes) {
    if (!isDashing(dash, hero)) continue;
    const [at, colour] = [inTiles(hero), PLAYER_COLOURS[hero.seat]!];
    effects.add(0.35, ({ pen, textures }, age) =>
      pen.draw(textures.glow(colour, 2), { ...at, scaleX: 1 - age / 2, alpha: 0.3 * (1 - age) }),
    );
  }
}

/** A ring that stops just where the card's reach does. */
function spread(effects: Effects, at: Point, colour: string, reach: Tenths, delay = 0): void {
  const full = (2 * reach) / STEPS_PER_TILE / RING_SIZE;
  effects.add(
    0.5,
    ({ pen, textures, comfort }, age) => {
      const scaleX = full * (comfort.reducedMotion ? 1 : easeOut(age));
      pen.draw(textures.ring(colour, RING_SIZE), { ...at, scaleX, alpha: 1 - age ** 2 });
    },
    delay,
  );
}

function pull(effects: Effects, { heroes }: World, from: Point, seat: number): void {
  const hero = heroes.find((it) => it.seat === seat)!;
  effects.add(0.2, ({ pen, textures, comfort, glideOf }, age) => {
    const [to, along] = [glideOf(hero), comfort.reducedMotion ? 0 : age ** 2];
    const pose = { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along };
    pen.draw(textures.spark(WHITE, 0.6), pose);
    pen.draw(textures.drawing({ art: 'pickups/sweet-1' }, 0.7), pose);
  });
}

function show(effects: Effects, at: Point, art: string): void {
  effects.add(0.6, ({ pen, textures, comfort }, age) => {
    const scaleX = comfort.reducedMotion ? 1 : 0.5 + 0.5 * easeOut(age);
    pen.draw(textures.drawing({ art }, 2.6), { ...at, scaleX, alpha: 1 - age ** 3 });
  });
}
