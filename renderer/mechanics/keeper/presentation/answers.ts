/** The sparks, jolts and words that answer what a keeper does and suffers. */
import { WISP_COLOURS } from '../../../art/cast';
import { middleOf, type Point } from '../../../maze/maze';
import type { GameEvent } from '../../../rules/events';
import type { Active } from '../../../rules/world';
import { translator } from '../../../text/translator';
import { keptIn, sizeOfLabel } from '../../../view/edges';
import { GOLD, WHITE, type Effects } from '../../../view/effects';
import { progress } from '../../../view/frame';
import { WITCH_FIRE } from '../../../view/warning';
import { KEEPER } from '../keeper';
import type { Portrayal } from './portrayal';
import { OPEN } from './targets';

/** In tiles and seconds. The words are under its feet, where its figure is not. */
const EXCUSE = { size: 0.8, below: 1.8, lasts: 2.2 };
const GLOAT_SECONDS = 1;
/** Debris flies from one struck tile in so many. */
const DEBRIS_EVERY = 3;

export function answerKeeper(
  effects: Effects,
  self: Active,
  portrayal: Portrayal,
  event: GameEvent,
  at: Point,
): void {
  const { world } = self;
  const { debris } = portrayal;
  switch (event.type) {
    case 'keeper-moved':
      if (event.stance === 'travelling' || event.stance === 'down')
        effects.burst(at, debris, 12, 2.2);
      if (portrayal.openings.includes(event.stance))
        effects.ring(portrayal.weakSpotOf?.(self) ?? at, OPEN, 8);
      return;
    case 'keeper-struck':
      for (const tile of event.tiles.filter((_, i) => i % DEBRIS_EVERY === 0))
        effects.burst(middleOf(world.board.maze, tile), debris, 3, 1.2);
      return effects.shake(0.1, 0.25);
    case 'keeper-shrugged':
      effects.mood(KEEPER.of(world).state.body, 'gloating', at, GLOAT_SECONDS);
      return sayWhy(effects, self, portrayal);
    case 'keeper-hurt': {
      const wound = portrayal.weakSpotOf?.(self) ?? at;
      effects.shake(0.18, 0.4);
      effects.pushIn(wound, 0.07, 0.7);
      effects.ring(wound, WHITE, 7);
      effects.burst(wound, debris, 22, 4.5, 0, 0.9);
      effects.burst(wound, OPEN, 14, 3, 0, 0.7);
      return effects.float({ x: wound.x, y: wound.y + 3.6 }, String(event.points), WHITE, 1.2);
    }
    case 'keeper-enraged':
      return answerRage(effects, at);
    case 'keeper-fell':
      return answerFall(effects, { x: at.x, y: at.y - 2.2 }, event.points);
  }
}

/** The words go with it, until it takes another stance and they may be wrong. */
function sayWhy(effects: Effects, self: Active, { excuseOf, sizes: [size] }: Portrayal): void {
  const [{ state }, excuse] = [KEEPER.of(self.world), excuseOf(self)];
  const { stance } = state;
  effects.renew('excuse', EXCUSE.lasts, ({ pen, textures, view, comfort, glideOf }, age) => {
    if (state.stance !== stance) return;
    const text = translator(comfort.language)(...excuse);
    const { x, y } = glideOf(state.body);
    const hasRoomBelow = y + EXCUSE.below + EXCUSE.size / 2 < view.y + view.height;
    const place = { x, y: hasRoomBelow ? y + EXCUSE.below : y - size - EXCUSE.size / 2 };
    pen.draw(textures.label(text, WHITE, EXCUSE.size), {
      ...keptIn(view, place, sizeOfLabel(text, EXCUSE.size)),
      alpha: 1 - progress(age, 0.8, 1),
    });
  });
}

export function answerRage(effects: Effects, at: Point): void {
  blaze(effects, at, WITCH_FIRE);
}

export function answerFall(effects: Effects, at: Point, points: number): void {
  blaze(effects, at, WISP_COLOURS.saved);
  effects.float(at, String(points), GOLD, 2.2, 2);
}

function blaze(effects: Effects, at: Point, colour: string): void {
  effects.pushIn(at, 0.22, 1.5);
  effects.shake(0.22, 1.1);
  effects.flash(at, colour, 40, 1);
  for (const delay of [0, 0.5, 1]) {
    effects.wave(at, delay);
    effects.burst(at, colour, 28, 9, delay, 1);
  }
}
