import { PLAYER_COLOURS } from '../../../art/cast';
import { middleOf, type Point } from '../../../maze/maze';
import type { GameEvent } from '../../../rules/events';
import { GOLD, placeOfEvent, WHITE, type Effects } from '../../../view/effects';
import { easeOut, inTiles } from '../../../view/frame';
import type { Landscape } from '../../../view/landscape';
import { NIGHTS_LANDSCAPE } from '../../../view/nights/landscape';
import { drawLines } from '../../../view/nights/wisp-figures';
import { isFrenzy } from '../rules/clock';
import { HOUR_SIZE } from '../rules/frame';
import type { Hour } from '../rules/state';
import { drawCrumbling, rebuild } from './masonry';
import { SLEEPERS } from './sleepers';

const TEMPO_COLOURS = { 'tempo-rose': PLAYER_COLOURS[0], 'tempo-fell': '#b9a8dc' };
const BELFRY: Point = { x: HOUR_SIZE.width / 2, y: HOUR_SIZE.height / 2 };
const HOP_SECONDS = 0.3;
/** The last seconds are counted over each hero, since nobody can spare a look at the clock. */
const COUNTED_FROM = 5;

export const HOUR_LANDSCAPE: Landscape<Hour> = {
  ...NIGHTS_LANDSCAPE,
  ...SLEEPERS,
  drawOnGround(frame, game) {
    drawCrumbling(frame, game);
    NIGHTS_LANDSCAPE.drawOnGround!(frame, game);
  },
  drawUnderGhosts: (frame, game) => drawLines(frame, game, isFrenzy(game)),
  answer(effects, game) {
    NIGHTS_LANDSCAPE.answer(effects, game);
    for (const event of game.events) answerEvent(effects, game, event);
  },
};

function answerEvent(effects: Effects, game: Hour, event: GameEvent): void {
  const at = placeOfEvent(game, event)!;
  switch (event.type) {
    case 'quarter-cleared':
      effects.ring(at, GOLD, 5);
      return effects.float(at, String(event.points), GOLD, 0.9);
    case 'sweets-gathered':
      return event.from.forEach((tile, i) => {
        const to = event.trail[Math.floor((i * event.trail.length) / event.from.length)];
        hop(effects, middleOf(HOUR_SIZE, tile), to === undefined ? at : middleOf(HOUR_SIZE, to));
      });
    case 'quarter-regrown':
      return rebuild(effects, game, event.quarter);
    case 'ghost-buried':
      effects.burst(at, WHITE, 16, 2.4);
      return effects.float(at, String(event.points), WHITE, 1.1);
    case 'tempo-rose':
    case 'tempo-fell':
      return overHeroes(
        effects,
        game,
        `${event.type === 'tempo-rose' ? '▲' : '▼'}${event.tempo}`,
        TEMPO_COLOURS[event.type],
      );
    case 'second-struck':
      if (event.left <= COUNTED_FROM) overHeroes(effects, game, String(event.left), WHITE);
      return;
    case 'bell-rang':
      return effects.wave(BELFRY);
    case 'frenzy-began':
    case 'midnight':
      effects.flash(BELFRY, GOLD, 30, 0.7);
      for (const delay of [0, 0.35]) effects.wave(BELFRY, delay);
  }
}

function hop(effects: Effects, from: Point, to: Point): void {
  effects.add(HOP_SECONDS, ({ pen, textures, comfort }, age) => {
    const along = comfort.reducedMotion ? 1 : easeOut(age);
    pen.draw(textures.spark(GOLD, 0.8), {
      x: from.x + (to.x - from.x) * along,
      y: from.y + (to.y - from.y) * along - Math.sin(Math.PI * along),
    });
  });
}

/** It goes along with them: at this speed a label left behind would never be read. */
function overHeroes(effects: Effects, { heroes }: Hour, text: string, colour: string): void {
  for (const hero of heroes) effects.ring(inTiles(hero), colour, 4);
  effects.add(0.9, ({ game, pen, textures, glideOf }, age) => {
    for (const { x, y } of game.heroes.map(glideOf)) {
      const pose = { x, y: y < 2.5 ? y + 1.6 : y - 1.7, alpha: 1 - age ** 4 };
      pen.draw(textures.label(text, colour, 1.1), pose);
    }
  });
}
