/** The picture answers in proportion: three wisps saved are a glint, and twenty light the maze. */
import { WISP_COLOURS } from '../../../art/cast';
import { UP } from '../../../maze/direction';
import type { Point } from '../../../maze/maze';
import type { GameEvent } from '../../../rules/events';
import { TICKS_PER_SECOND } from '../../../rules/units';
import type { Ghost, World } from '../../../rules/world';
import { besideIn, bounced, sizeOfLabel } from '../../../view/edges';
import { ALARM, GOLD, type Effects } from '../../../view/effects';
import { easeOut, progress } from '../../../view/frame';
import type { Wisps } from '../state';
import { wispTexture } from './figures';

const { following: FRIENDLY, stolen: GLUM, saved: RADIANT } = WISP_COLOURS;
const GLOAT_SECONDS = 1.1;
const AFTERGLOW_SECONDS = 0.4;

/** One whom saved wisps fly at, in tiles. One that they have broken makes a light of its own. */
interface Foe {
  at: Point;
  isBroken: boolean;
}

const foes = new WeakMap<World, Foe & { tick: number }>();

/** For this tick's saves. */
export function aimSaves(world: World, foe: Foe): void {
  foes.set(world, { ...foe, tick: world.tick });
}

function foeOf(world: World): Foe | undefined {
  const foe = foes.get(world);
  return foe?.tick === world.tick ? foe : undefined;
}

export function answerWisps(effects: Effects, self: Wisps, event: GameEvent, at: Point): void {
  switch (event.type) {
    case 'wisp-woke':
    case 'wisp-regained':
      effects.ring(at, FRIENDLY, 2);
      return effects.burst(at, FRIENDLY, 5, 1.1);
    case 'multiplier-rose':
      return effects.ring(at, GOLD, 4);
    case 'wisps-stolen':
      return mournTheft(effects, self.world.ghosts[event.ghost]!, at, event.count);
    case 'wisp-slipped':
      return effects.ring(at, FRIENDLY, 2);
    case 'surge-began':
      return drawBreath(effects, self, at, event.count);
    case 'wisp-saved':
      return sendUp(effects, self, at, event.nth);
    case 'save-ended':
      return crownSave(effects, self, at, event);
  }
}

function mournTheft(effects: Effects, thief: Ghost, at: Point, count: number): void {
  effects.mood(thief, 'gloating', at, GLOAT_SECONDS);
  effects.ring(at, ALARM, 4);
  effects.burst(at, GLUM, 6 + Math.min(12, count), 2, 0, 0.6);
  if (count > 3) effects.shake(0.06, 0.2);
  // A number floats up, and a thief that is going the same way would cover it.
  const aside = thief.dir === UP ? (at.x < 4 ? 2 : -2) : 0;
  effects.loss({ x: at.x + aside, y: at.y }, count, ALARM);
}

/** Time stops, the camera leans in, and light is drawn into the pumpkin. */
function drawBreath(effects: Effects, { tuning }: Wisps, at: Point, count: number): void {
  const { surgeTicks, pourTicks } = tuning;
  const [held, poured] = [surgeTicks / TICKS_PER_SECOND, (count * pourTicks) / TICKS_PER_SECOND];
  // Where time does not stop, the player still has to see the ghosts.
  effects.pushIn(at, Math.min(held > 0 ? 0.24 : 0.05, 0.011 * count), held + Math.min(0.5, poured));
  effects.add(held, ({ pen, textures, comfort }, age) => {
    for (const lead of comfort.reducedMotion ? [] : [0, 0.25, 0.5]) {
      const scaleX = 1 - ((age + lead) % 1);
      pen.draw(textures.ring(RADIANT, 7), { ...at, scaleX: 1.8 * scaleX, alpha: 1 - scaleX });
    }
    pen.draw(textures.glow(RADIANT, 4), {
      ...at,
      scaleX: 0.6 + age,
      alpha: 0.8 * age,
      isSoft: true,
    });
  });
}

/** A saved wisp leaps from the pumpkin: to the sky, or at a foe. The count rises over it. */
function sendUp(effects: Effects, self: Wisps, at: Point, nth: number): void {
  const foe = foeOf(self.world);
  const fan = (((nth * 5) % 11) - 5) / 5;
  const sky = { x: at.x + fan * (2 + nth / 4), y: at.y - 4 - nth / 6 };
  const { width, height } = self.world.board.maze;
  const goal = foe?.at ?? bounced({ x: 0, y: 0, width, height }, at, sky, 2);
  const lasts = foe ? 0.45 : 0.9;
  effects.add(lasts, (frame, age) => {
    const along = frame.comfort.reducedMotion ? 0 : foe ? age ** 2 : easeOut(age);
    const bow = foe ? 2.5 * fan * Math.sin(Math.PI * along) : 0;
    frame.pen.draw(wispTexture(frame, 'saved', nth % 3), {
      x: at.x + (goal.x - at.x) * along + bow,
      y: at.y + (goal.y - at.y) * along - Math.abs(bow),
      alpha: foe ? 1 : 1 - progress(age, 0.6, 1),
    });
  });
  effects.burst(goal, RADIANT, foe ? 8 : 5, foe ? 2.5 : 1.2, lasts * (foe ? 1 : 0.7), 0.6);
  // One light that grows: a flash for each wisp would strobe.
  effects.renew(`pour ${at.x} ${at.y}`, AFTERGLOW_SECONDS, ({ pen, textures, view }, age) => {
    const light = {
      ...at,
      scaleX: Math.min(2.5, 0.75 + nth / 20),
      alpha: 0.5 * (1 - progress(age, 0.3, 1)),
      isSoft: true,
    };
    pen.draw(textures.glow(RADIANT, 4), light);
    // The last count makes way for the points.
    if (age * AFTERGLOW_SECONDS * TICKS_PER_SECOND > self.tuning.pourTicks + 1) return;
    const [text, scaleX] = [String(nth), Math.min(1.5, 0.6 + nth / 30)];
    const place = besideIn(view, at, sizeOfLabel(text, 1.5 * scaleX), 0.9);
    pen.draw(textures.label(text, RADIANT, 1.5), { ...place, scaleX });
  });
}

function crownSave(
  effects: Effects,
  self: Wisps,
  at: Point,
  { count, points }: { count: number; points: number },
): void {
  const greatness = count / self.tuning.surgeFrom;
  effects.ring(at, RADIANT, greatness < 0.5 ? 3 : 7);
  effects.burst(at, RADIANT, 4 + Math.min(30, count), 1.2 + Math.min(6, count / 4), 0, 0.7);
  if (greatness >= 1 && !foeOf(self.world)?.isBroken) lightUp(effects, at, greatness);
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
    effects.wave(at, 0.5 * echo);
    effects.burst(at, echo % 2 ? FRIENDLY : GOLD, 26, 8 + 3 * echo, 0.12 * echo, 1);
  }
}
