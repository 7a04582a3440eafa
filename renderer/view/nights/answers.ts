/** The picture answers in proportion: three wisps saved are a glint, and twenty light the maze. */
import { PASSAGE_COLOURS, PLAYER_COLOURS, WISP_COLOURS } from '../../art/cast';
import { BAKED_DRAWINGS } from '../../art/tiles';
import { kindAt, middleOf, TILE, type Point } from '../../maze/maze';
import type { GameEvent } from '../../rules/events';
import { landmarksOf } from '../../rules/nights/landmarks';
import { isBroken } from '../../rules/nights/king/king';
import type { Nights } from '../../rules/nights/state';
import { TICKS_PER_SECOND } from '../../rules/units';
import { EMBER, GOLD, placeOfEvent, WHITE, type Effects } from '../effects';
import { easeOut, progress } from '../frame';
import { DAWN } from './gate-figure';
import { heartOf } from './king-figure';
import { answerLanding, answerMending, answerStunt } from './stunt-figures';
import { WITCH_FIRE } from './warning';
import { wispTexture } from './wisp-figures';

const { following: FRIENDLY, stolen: GLUM, saved: RADIANT } = WISP_COLOURS;
const ALARM = '#ff4060';

export function answerEvent(effects: Effects, game: Nights, event: GameEvent): void {
  const { maze } = game.board;
  const at = placeOfEvent(game, event)!;
  switch (event.type) {
    case 'bat-appeared':
    case 'bat-left':
      return effects.burst(at, GOLD, 8, 1.4);
    case 'bat-eaten':
      effects.burst(at, GOLD, 18, 2.2);
      return effects.float(at, String(event.points), GOLD, 1);

    case 'hero-landed':
    case 'hero-climbed':
      return answerStunt(effects, at, event);
    case 'hero-mended':
      return answerMending(effects, at);
    case 'hunter-landed':
      return answerLanding(effects, at);

    case 'wisp-woke':
    case 'wisp-regained':
      effects.ring(at, FRIENDLY, 2);
      return effects.burst(at, FRIENDLY, 5, 1.1);
    case 'multiplier-rose':
      return effects.ring(at, GOLD, 4);
    case 'wisps-stolen':
      effects.ring(at, ALARM, 4);
      effects.burst(at, GLUM, 6 + Math.min(12, event.count), 2, 0, 0.6);
      if (event.count > 3) effects.shake(0.06, 0.2);
      return effects.loss(at, event.count, ALARM);
    case 'wisp-slipped':
      return effects.ring(at, FRIENDLY, 2);
    case 'surge-began':
      return drawBreath(effects, game, at, event.count);
    case 'wisp-saved':
      return sendUp(effects, game, at, event.nth);
    case 'save-ended':
      if (game.king) effects.float(heartOf(game), `−${event.count}`, WHITE, 2, 1.4);
      return crownSave(effects, game, at, event);
    case 'all-sweets':
      effects.wave(at);
      effects.burst(at, GOLD, 30, 5, 0, 0.8);
      return effects.float(at, String(event.points), GOLD, 1.6, 1.5);
    case 'maze-restocked':
      for (const [tile, food] of game.food.entries())
        if (food === TILE.pumpkin) effects.ring(middleOf(maze, tile), EMBER, 5);
      return effects.wave({ x: maze.width / 2, y: maze.height / 2 });
    case 'partner-rescued':
      effects.ring(at, PLAYER_COLOURS[event.partner]!, 6);
      effects.burst(at, WHITE, 16, 2.4);
      if (event.points > 0)
        effects.float(at, String(event.points), PLAYER_COLOURS[event.seat]!, 1.1);
      return;
    case 'gate-opened':
      for (const gate of landmarksOf(maze).gates.map((tile) => middleOf(maze, tile))) {
        effects.flash(gate, DAWN, 16, 0.7);
        effects.burst(gate, DAWN, 24, 4, 0, 0.7);
        effects.wave(gate);
      }
      return;

    case 'time-slowed':
      effects.ring(at, ALARM, 4);
      effects.pushIn(at, 0.06, game.tuning.mercy!.slowTicks / TICKS_PER_SECOND);
      return effects.float(at, '!', ALARM, 1.5, 0.5);
    case 'near-miss':
      effects.ring(at, WHITE, 3);
      effects.burst(at, WHITE, 8, 1.8);
      return event.points > 0 ? effects.float(at, `+${event.points}`, WHITE, 0.85) : undefined;

    case 'hand-grabbed':
      return effects.burst(at, '#9dff5a', 8, 1.4);
    case 'hero-hid':
      return effects.burst(at, '#b8d95a', 8, 1.5);
    case 'hero-given-away':
      return startleCrows(effects, at);
    case 'hero-waded':
      return effects.burst(at, '#8fd0ff', 8, 1.4);
    case 'door-pushed':
      return effects.burst(at, GOLD, 5, 1.2);
    case 'passage-taken':
      return linkEnds(
        effects,
        middleOf(maze, event.from),
        at,
        BAKED_DRAWINGS[kindAt(maze, event.tile).mark]?.colour ?? PASSAGE_COLOURS[0],
      );
    case 'pumpkin-regrown':
      effects.flash(at, EMBER, 8);
      return effects.ring(at, EMBER, 7);

    case 'king-struck':
      return effects.shake(0.1, 0.25);
    case 'king-enraged':
    case 'king-fell':
      effects.pushIn(at, 0.22, 1.5);
      effects.shake(0.22, 1.1);
      effects.flash(at, event.type === 'king-fell' ? RADIANT : WITCH_FIRE, 40, 1);
      for (const delay of [0, 0.3, 0.6]) {
        effects.wave(at, delay);
        effects.burst(at, event.type === 'king-fell' ? RADIANT : WITCH_FIRE, 28, 9, delay, 1);
      }
      if (event.type === 'king-fell') effects.float(at, String(event.points), GOLD, 2.2, 2);
  }
}

/** Time stops, the camera leans in, and light is drawn into the pumpkin. */
function drawBreath(effects: Effects, { tuning }: Nights, at: Point, count: number): void {
  const { surgeTicks, pourTicks } = tuning.wisps!;
  const [held, poured] = [surgeTicks / TICKS_PER_SECOND, (count * pourTicks) / TICKS_PER_SECOND];
  // Where time does not stop, the player still has to see the ghosts.
  effects.pushIn(at, Math.min(held > 0 ? 0.24 : 0.05, 0.011 * count), held + Math.min(0.5, poured));
  effects.add(held, ({ pen, textures, comfort }, age) => {
    for (const lead of comfort.reducedMotion ? [] : [0, 0.25, 0.5]) {
      const scaleX = 1 - ((age + lead) % 1);
      pen.draw(textures.ring(RADIANT, 7), { ...at, scaleX: 1.8 * scaleX, alpha: 1 - scaleX });
    }
    pen.draw(textures.glow(RADIANT, 4), { ...at, scaleX: 0.6 + age, alpha: 0.8 * age });
  });
}

/** A saved wisp leaps from the pumpkin: to the sky, or at the king. The count rises over it. */
function sendUp(effects: Effects, game: Nights, at: Point, nth: number): void {
  const fan = (((nth * 5) % 11) - 5) / 5;
  const goal = game.king ? heartOf(game) : { x: at.x + fan * (2 + nth / 4), y: at.y - 4 - nth / 6 };
  const lasts = game.king ? 0.45 : 0.9;
  effects.add(lasts, (frame, age) => {
    const along = frame.comfort.reducedMotion ? 0 : game.king ? age ** 2 : easeOut(age);
    const bow = game.king ? 2.5 * fan * Math.sin(Math.PI * along) : 0;
    frame.pen.draw(wispTexture(frame, 'joy', nth % 3), {
      x: at.x + (goal.x - at.x) * along + bow,
      y: at.y + (goal.y - at.y) * along - Math.abs(bow),
      scaleX: 1.2,
      alpha: game.king ? 1 : 1 - progress(age, 0.6, 1),
    });
  });
  effects.burst(
    goal,
    RADIANT,
    game.king ? 8 : 5,
    game.king ? 2.5 : 1.2,
    lasts * (game.king ? 1 : 0.7),
    0.6,
  );
  effects.flash(at, RADIANT, 3 + nth / 4, 0.2);
  effects.add(game.tuning.wisps!.pourTicks / TICKS_PER_SECOND, ({ pen, textures, view }) => {
    const label = textures.label(String(nth), RADIANT, 1.5);
    pen.draw(label, {
      x: at.x,
      y: Math.max(view.y + 0.8, at.y - 1.3),
      scaleX: Math.min(1.5, 0.6 + nth / 30),
    });
  });
}

function crownSave(
  effects: Effects,
  game: Nights,
  at: Point,
  { count, points }: { count: number; points: number },
): void {
  const greatness = count / game.tuning.wisps!.surgeFrom;
  effects.ring(at, RADIANT, greatness < 0.5 ? 3 : 7);
  effects.burst(at, RADIANT, 4 + Math.min(30, count), 1.2 + Math.min(6, count / 4), 0, 0.7);
  // A save that breaks the king is answered by his own light, a tick later.
  const breaksKing = game.king && isBroken(game, game.king);
  if (greatness >= 1 && !breaksKing) lightUp(effects, at, greatness);
  // Last, so that no spark covers it.
  effects.float(
    at,
    String(points),
    GOLD,
    greatness < 1 ? 0.8 + 0.5 * greatness : Math.min(2.8, 1 + 0.8 * greatness),
    1 + 0.4 * greatness,
  );
}

function lightUp(effects: Effects, at: Point, greatness: number): void {
  effects.flash(at, RADIANT, Math.min(60, 22 * greatness), 0.7);
  effects.shake(Math.min(0.25, 0.12 * greatness), 0.45);
  for (let echo = 0; echo < Math.min(3, 2 * greatness - 1); echo++) {
    effects.wave(at, 0.22 * echo);
    effects.burst(at, echo % 2 ? FRIENDLY : GOLD, 26, 8 + 3 * echo, 0.12 * echo, 1);
  }
}

function startleCrows(effects: Effects, at: Point): void {
  for (const side of [-1, 0.3, 1]) {
    effects.add(0.9, ({ pen, textures, comfort }, age) => {
      const flown = comfort.reducedMotion ? 0.3 : easeOut(age);
      const pose = {
        x: at.x + 1.8 * side * flown,
        y: at.y - 2.4 * flown,
        scaleX: Math.sign(side),
        scaleY: 1,
        alpha: 1 - age ** 3,
      };
      pen.draw(textures.drawing({ art: 'places/crow' }, 1.1), pose);
    });
  }
}

/** A streak from one end to the other, so that the eye can follow. */
function linkEnds(effects: Effects, from: Point, to: Point, colour: string): void {
  for (const end of [from, to]) effects.ring(end, colour, 5);
  effects.flash(to, colour, 7);
  effects.add(0.4, ({ pen, textures }, age) => {
    for (let dot = 1; dot < 24; dot++) {
      const along = dot / 24;
      const pose = {
        x: from.x + (to.x - from.x) * along,
        y: from.y + (to.y - from.y) * along,
        scaleX: 0.4 + along,
      };
      if (along > age) pen.draw(textures.spark(colour, 0.7), { ...pose, alpha: 1 - age });
    }
  });
}
