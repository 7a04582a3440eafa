import { ELDER_LOOKS, elderLayers, WISP_COLOURS, type ElderLook } from '../../../art/cast';
import type { Point } from '../../../maze/maze';
import { isInPlay } from '../../../rules/world';
import { drawCall } from '../../../view/calling';
import { besideIn } from '../../../view/edges';
import { GOLD } from '../../../view/effects';
import { cycle, inTiles, isInView, sway, type Frame } from '../../../view/frame';
import { drawAtEdge, drawPointer } from '../../../view/pointers';
import { Tweens } from '../../../view/tweens';
import { isBasking, isHome, isLed, type Elder } from '../elder';
import { placeOnRoad } from '../road';
import { drawCircle, LOST } from './road';

/** In tiles. */
export const ELDER_SIZE = 2.2;
const RISE = 0.2;
const BODIES = 3;
const GLOWS: Record<ElderLook, string> = {
  calm: WISP_COLOURS.elder,
  joy: GOLD,
  calling: LOST,
  scared: LOST,
};

export const ELDER_ART = ELDER_LOOKS.flatMap((look, i) => elderLayers(look, i % BODIES));

const alongs = new Tweens();

/** After each tick. */
export function followElder({ state }: Elder): void {
  alongs.note(state, state.along);
}

export function lookOf(self: Elder): ElderLook {
  if (self.state.fleesTo !== null) return 'scared';
  if (isHome(self)) return 'joy';
  if (!isLed(self)) return 'calling';
  return isBasking(self) ? 'joy' : 'calm';
}

export function drawElder(frame: Frame, self: Elder): void {
  const { world, state } = self;
  const at = inTiles(placeOnRoad(world.board, alongs.of(state, frame.blend) ?? state.along));
  const look = lookOf(self);
  if (isInPlay(world)) drawCircle(frame, self, at);
  if (isInView(frame, at)) drawFigure(frame, self, look, at);
  if (!isInPlay(world)) return;
  drawAtEdge(frame, at, elderLayers(look, 0), GLOWS[look]);
  if (look === 'calling') for (const hero of world.heroes) drawPointer(frame, hero, [at], LOST);
}

function drawFigure(frame: Frame, self: Elder, look: ElderLook, { x, y }: Point): void {
  const { pen, textures, view } = frame;
  const body = cycle(frame, BODIES, look === 'calm' ? 4 : 9);
  const texture = textures.assembled(`elder ${look} ${body}`, () => ({
    layers: elderLayers(look, body),
    size: ELDER_SIZE,
    glow: { colour: GLOWS[look], size: 1.6 * ELDER_SIZE, alpha: look === 'joy' ? 0.9 : 0.45 },
  }));
  const hop = look === 'joy' ? 0.2 * Math.abs(sway(frame, 1.2)) : 0.06 * sway(frame, 0.8);
  const shiver = look === 'scared' ? 0.06 * sway(frame, 11) : 0;
  if (look === 'calling') drawCall(frame, { x, y }, LOST, 6);
  pen.draw(texture, { x: x + shiver, y: y - RISE - hop });

  const respite = (self.state.safeUntil - self.world.clock) / self.tuning.respiteTicks;
  if (respite > 0) pen.draw(textures.arc(WISP_COLOURS.elder, 2.7, Math.min(1, respite)), { x, y });
  if (look !== 'calling' && look !== 'scared') return;
  const cry = textures.label(look === 'scared' ? '!!' : '…', LOST, 1.1);
  pen.draw(cry, besideIn(view, { x, y }, { width: 1, height: 1 }, 1.2));
}
