/** The sparks and figures that answer Harvest's events. */
import { COLOURS, GOOD_COLOURS } from '../countryside';
import { middleOf, type Point } from '../../../../maze/maze';
import { TICKS_PER_SECOND } from '../../../../rules/units';
import type { Harvest } from '../../rules/state';
import { placeOfEvent, WHITE, type Effects } from '../../../../view/effects';
import { inTiles } from '../../../../view/frame';

/** In tiles: a figure starts this far above its parcel, clear of a hero who is on it or beside it. */
const CLEARANCE = 1.7;
const THROW = { seconds: 0.25, height: 1.5 };
const FIREWORKS = { count: 26, across: 22, down: 11 };
const FIREWORK_COLOURS = [COLOURS.fire, ...Object.values(GOOD_COLOURS), COLOURS.haunt, WHITE];

export function answerHarvest(effects: Effects, game: Harvest): void {
  const say = (at: Point, text: string, colour: string, size = 0.7): void => {
    const below = game.heroes.map(inTiles).filter(({ x, y }) => Math.hypot(x - at.x, y - at.y) < 4);
    const top = Math.min(at.y, ...below.map(({ y }) => y));
    effects.float({ x: at.x, y: top - CLEARANCE + 0.7 }, text, colour, size);
  };
  for (const event of game.events) {
    if (event.type === 'raid-began') effects.shake(0.12, 0.5);
    const at = placeOfEvent(game, event);
    if (!at) continue;
    switch (event.type) {
      case 'built':
      case 'demolished':
      case 'pumpkin-grown':
      case 'bought':
      case 'rift-stamped':
      case 'courier-freed':
        effects.burst(at, WHITE, 10, 1.3);
        break;
      case 'land-probed':
        effects.ring(at, COLOURS.travel, event.radius);
        break;
      case 'travelled':
        effects.ring(at, COLOURS.travel, 6);
        effects.burst(at, COLOURS.travel, 20, 3);
        break;
      case 'collected':
      case 'delivered':
        effects.burst(at, GOOD_COLOURS[event.resource], 8, 1.2);
        say(at, `+${event.amount}`, GOOD_COLOURS[event.resource]);
        break;
      case 'haunt-ended':
        effects.burst(at, COLOURS.haunt, 24, 2);
        // Above the amount collected, which comes at the same moment.
        say({ x: at.x, y: at.y - 2 }, String(event.points), WHITE);
        break;
      case 'beacon-lit':
        effects.burst(at, COLOURS.fire, 24, 5);
        effects.flash(at, COLOURS.fire, 12, 0.7);
        effects.wave(at);
        say(at, String(event.points), WHITE, 1);
        break;
      case 'raider-rose':
      case 'courier-robbed':
      case 'blaze-smothered':
        effects.ring(at, COLOURS.raid, 4);
        effects.burst(at, COLOURS.raid, 12, 2);
        break;
      case 'wrecked':
        effects.burst(at, COLOURS.raid, 28, 3.5);
        effects.shake(0.15);
        say(at, `−${event.amount}`, GOOD_COLOURS[event.resource], 1);
        break;
      case 'pumpkin-thrown':
        lob(effects, 'pickups/pumpkin-0', at, inTiles(event.to));
        break;
      case 'ember-gathered':
        lob(effects, 'harvest/ember', at, middleOf(game.land.maze, game.lit.at(-1)!));
        break;
      case 'blaze-caught':
        celebrate(effects, at, game.tuning.finale!.fireworkTicks / TICKS_PER_SECOND);
    }
  }
}

function lob(effects: Effects, art: string, from: Point, to: Point): void {
  effects.add(THROW.seconds, ({ pen, textures }, age) => {
    const y = from.y + (to.y - from.y) * age - THROW.height * Math.sin(age * Math.PI);
    pen.draw(textures.drawing({ art }, 1.1), { x: from.x + (to.x - from.x) * age, y });
  });
  effects.burst(to, COLOURS.fire, 16, 2.2, THROW.seconds);
}

function celebrate(effects: Effects, at: Point, seconds: number): void {
  effects.flash(at, COLOURS.fire, 24, 1.2);
  effects.shake(0.2, 0.6);
  effects.pushIn(at, 0.12, seconds / 2);
  for (const delay of [0, 1.2, 2.4]) effects.wave(at, delay);
  for (let i = 0; i < FIREWORKS.count; i++) {
    const x = at.x + (effects.chance() - 0.5) * FIREWORKS.across;
    const y = at.y + (effects.chance() - 0.5) * FIREWORKS.down;
    const [colour, delay] = [
      FIREWORK_COLOURS[i % FIREWORK_COLOURS.length]!,
      (i / FIREWORKS.count) * (seconds - 1),
    ];
    effects.burst({ x, y }, colour, 26, 4.5, delay, 0.8);
    effects.burst({ x, y }, WHITE, 12, 2.4, delay + 0.1);
  }
}
