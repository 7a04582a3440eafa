import { PLAYER_COLOURS, WISP_COLOURS } from '../../../art/cast';
import type { Drawing } from '../../../art/library';
import { TILE, type Point } from '../../../maze/maze';
import { isDangerous } from '../../../rules/collisions';
import { tileAt } from '../../../rules/movement';
import { squaredDistance } from '../../../rules/targets';
import { STEPS_PER_TILE, type Tenths } from '../../../rules/units';
import { CORNERS } from '../../../view/crowding';
import { GOLD } from '../../../view/effects';
import { cycle, isInView, sway, type Frame } from '../../../view/frame';
import type { Texture } from '../../../view/textures';
import { priceOfSpecial } from '../../cards/presentation/at-work';
import { riseOfWisp } from '../../stunts/presentation/figures';
import { priceOfDash } from '../../wisp-dash/presentation/price';
import { multiplierOf } from '../lines';
import type { Wisp, WispFile, Wisps } from '../state';
import { isGuarded, isKept, isSheltered } from '../theft';
import { voyageOf, whereIs } from './flight';

/** Of a wisp's size. A frame's cost goes by the square of this, and a line has dozens. */
const GLOW = 1.3;
/** In tiles. Only the sleepers this near a hero stir, since whatever keeps still costs nothing. */
const STIRS_WITHIN = 4;
/** In tiles. One whose bed has a pumpkin in it sleeps on top, and smaller, so that both show. */
const ON_PUMPKIN = { x: 0.35, y: -0.62, scale: 0.7 };
const BODIES = 3;
const WINGED_SIZE = 1.25;
const SPARKS_IN_WAKE = 6;
const SCARED_WITHIN: Tenths = 26;

type Mood = 'asleep' | 'happy' | 'scared' | 'glum' | 'caged' | 'joy' | 'saved';

const SIZES: Record<Mood, number> = {
  asleep: 1,
  happy: 1.15,
  scared: 1.15,
  glum: 1,
  caged: 1.15,
  joy: 1.3,
  saved: 1.56,
};

const COLOURS: Record<Mood, string> = {
  asleep: WISP_COLOURS.asleep,
  happy: WISP_COLOURS.following,
  scared: WISP_COLOURS.following,
  glum: WISP_COLOURS.stolen,
  caged: WISP_COLOURS.asleep,
  joy: WISP_COLOURS.saved,
  saved: WISP_COLOURS.saved,
};

/** By where the neighbour is. One that reaches down goes past the edge of its own square. */
const ARMS = {
  left: { art: 'wisps/arm-left' },
  right: { art: 'wisps/arm-right' },
  up: { art: 'wisps/arm-up' },
  down: { art: 'wisps/arm-down', dy: 0.25 },
};
type Arm = keyof typeof ARMS;
/** In tiles: the farthest neighbour whose hand it can hold, and how high a ring of them jumps for joy. */
const ARM_SPAN = 1.4;
const JUMP = 0.35;

/** For the moods that have no face of their own. */
const FACES: Partial<Record<Mood, Drawing[]>> = {
  caged: [{ art: 'wisps/face-glum' }, { art: 'objectives/cage' }],
  saved: [{ art: 'wisps/face-joy' }],
};

const armLayers = (arms: readonly Arm[]): Drawing[] => arms.map((arm) => ARMS[arm]);

export function wispTexture(
  { textures }: Frame,
  mood: Mood,
  body: number,
  glow = COLOURS[mood],
  arms: readonly Arm[] = [],
): Texture {
  const size = SIZES[mood];
  return textures.assembled(`wisp ${mood} ${body} ${glow} ${arms.join()}`, () => ({
    layers: [
      { art: `wisps/body-${body}`, colour: COLOURS[mood] },
      ...(FACES[mood] ?? [{ art: `wisps/face-${mood}` }]),
      ...armLayers(arms),
    ],
    size,
    glow: { colour: glow, size: GLOW * size, alpha: 0.4 },
  }));
}

export const WISP_PREPARATIONS = (Object.keys(COLOURS) as Mood[]).flatMap((mood) =>
  Array.from({ length: BODIES }, (_, body) => (frame: Frame) => wispTexture(frame, mood, body)),
);

/** One that Special would spend. Its wings say so to those who cannot tell its colour. */
export function wingedLayers(mood: Mood, body: number): Drawing[] {
  return [
    { art: 'wisps/wings' },
    { art: `wisps/body-${body}`, colour: WISP_COLOURS.winged },
    { art: `wisps/face-${mood}` },
  ];
}

export function wingedTexture(
  { textures }: Frame,
  mood: Mood,
  body: number,
  glow: string = WISP_COLOURS.winged,
  arms: readonly Arm[] = [],
): Texture {
  return textures.assembled(`winged wisp ${mood} ${body} ${glow} ${arms.join()}`, () => ({
    layers: [...wingedLayers(mood, body), ...armLayers(arms)],
    size: WINGED_SIZE,
    glow: { colour: glow, size: GLOW * WINGED_SIZE, alpha: 0.4 },
  }));
}

export const WINGED_PREPARATIONS = (['happy', 'scared', 'joy'] as const).flatMap((mood) =>
  Array.from({ length: BODIES }, (_, body) => (frame: Frame) => wingedTexture(frame, mood, body)),
);

export function drawSleepers(frame: Frame, { state }: Wisps): void {
  const texture = wispTexture(frame, 'asleep', 0);
  state.wisps.forEach(
    (wisp, index) => wisp.state === 'asleep' && drawSleeper(frame, wisp, index, texture),
  );
}

export function drawLines(frame: Frame, self: Wisps): void {
  const world = self.world;
  for (const line of self.state.lines) {
    const isStolen = line.leader === 'ghost';
    // Together, each line glows in its player's colour.
    const seat = isStolen ? world.ghosts[line.id]!.seat : line.id;
    const isTogether = world.players.filter(({ role }) => role).length > 1;
    const glow = isTogether && seat !== null ? PLAYER_COLOURS[seat] : undefined;
    const isSafe = (wisp: Wisp): boolean => isGuarded(world, line.id) || isKept(world, wisp);
    const isScared = (wisp: Wisp): boolean =>
      !isSheltered(world, line.id, wisp) &&
      world.ghosts.some(
        (ghost) => isDangerous(ghost) && squaredDistance(ghost, wisp) < SCARED_WITHIN ** 2,
      );
    const woe = isStolen && world.ghosts[line.id]!.kind === 'thief' ? 'caged' : 'glum';
    drawFile(
      frame,
      self,
      line,
      (wisp) => (isStolen ? woe : isSafe(wisp) ? 'joy' : isScared(wisp) ? 'scared' : 'happy'),
      glow,
      isStolen ? undefined : line.id,
    );
  }
  for (const pour of self.state.pours) drawFile(frame, self, pour, () => 'joy');
}

function drawSleeper(frame: Frame, wisp: Wisp, index: number, texture: Texture): void {
  const voyage = voyageOf(wisp, frame.blend);
  if (voyage) return drawVoyager(frame, voyage, index);
  const { x, y } = whereIs(wisp, frame.blend);
  if (!isInView(frame, { x, y })) return;
  const stirs = frame.game.heroes.some(
    (hero) => squaredDistance(hero, wisp) < (STIRS_WITHIN * STEPS_PER_TILE) ** 2,
  );
  const breath = stirs ? 0.08 * sway(frame, 0.9, index * 0.17) : 0;
  const { food, board } = frame.game;
  if (food[tileAt(board.maze, wisp)] !== TILE.pumpkin)
    return frame.pen.draw(texture, { x, y: y + breath });
  const { x: aside, y: up, scale } = ON_PUMPKIN;
  frame.pen.draw(texture, { x: x + aside, y: y + up + breath, scaleX: scale });
}

/** With less motion, it fades from the line and comes to in its bed. */
function drawVoyager(
  frame: Frame,
  { age, placeAt }: NonNullable<ReturnType<typeof voyageOf>>,
  index: number,
): void {
  const { pen, textures, comfort } = frame;
  const texture = wingedTexture(frame, 'joy', cycle(frame, BODIES, 9, index));
  if (comfort.reducedMotion)
    return void pen.draw(texture, { ...placeAt(Math.round(age)), alpha: Math.abs(1 - 2 * age) });
  for (let nth = 1; nth <= SPARKS_IN_WAKE; nth++) {
    const place = placeAt(Math.max(0, age - 0.02 * nth));
    pen.draw(textures.spark(WISP_COLOURS.asleep, 0.6), { ...place, scaleX: 1 - 0.12 * nth });
  }
  pen.draw(texture, { ...placeAt(age), scaleX: 1 + 0.12 * sway(frame, 7, index * 0.3), scaleY: 1 });
}

/** From the back, so that each overlaps the one behind. A ripple runs down the file. */
function drawFile(
  frame: Frame,
  { world, state }: Wisps,
  { members, trail }: WispFile,
  moodOf: (wisp: Wisp) => Mood,
  glow?: string,
  seat?: number,
): void {
  const price = seat === undefined ? 0 : priceOfDash(world, seat) + priceOfSpecial(world, seat);
  const firstWinged = members.length - price;
  for (let rank = members.length - 1; rank >= 0; rank--) {
    const wisp = state.wisps[members[rank]!]!;
    const { x, y, speed } = whereIs(wisp, frame.blend);
    if (!isInView(frame, { x, y })) continue;
    const acting = seat === undefined ? undefined : frame.moodOf(wisp);
    const isRejoicing = acting?.name === 'rejoicing';
    const mood = isRejoicing ? 'joy' : moodOf(wisp);
    const isStolen = wisp.state === 'stolen';
    const arms =
      acting &&
      [members[rank - 1], members[rank + 1]]
        .flatMap((it) => (it === undefined ? [] : armTo(frame, { x, y }, state.wisps[it]!)))
        .sort();
    const jump =
      isRejoicing && !frame.comfort.reducedMotion
        ? JUMP * Math.abs(Math.sin(2 * Math.PI * acting.age))
        : 0;
    const rise = seat === undefined ? 0 : riseOfWisp(world, seat, { x, y });
    // Hand in hand, they keep in step.
    const ripple = acting
      ? 0
      : sway(frame, isStolen ? 0.8 : 2.2, -rank * 0.14) * (isStolen ? 0.06 : 0.16);
    const shiver = mood === 'scared' ? 0.04 * sway(frame, 11, rank * 0.3) : 0;
    // A ghost in the crypt has left no trail yet, so its wisps would be out of sight under it.
    const huddle = isStolen && trail.length <= 1 ? 1 : 0;
    const angle = (2 * Math.PI * rank) / members.length + frame.motionTime;
    const isGoingUpOrDown = Math.abs(speed.y) > Math.abs(speed.x);
    const textureOf = rank < firstWinged ? wispTexture : wingedTexture;
    frame.pen.draw(textureOf(frame, mood, cycle(frame, BODIES, 9, rank), glow, arms), {
      x: x + huddle * Math.cos(angle) + shiver + (isGoingUpOrDown ? ripple : 0),
      y: y - rise - jump + huddle * Math.sin(angle) + (isGoingUpOrDown ? 0 : ripple),
    });
  }
}

/** The arm that it holds out to a neighbour, if that one is near and holding hands too. */
function armTo(frame: Frame, from: Point, neighbour: Wisp): Arm[] {
  const to = whereIs(neighbour, frame.blend);
  const [x, y] = [to.x - from.x, to.y - from.y];
  if (!frame.moodOf(neighbour) || Math.hypot(x, y) > ARM_SPAN) return [];
  return Math.abs(x) > Math.abs(y) ? [x > 0 ? 'right' : 'left'] : [y > 0 ? 'down' : 'up'];
}

/** Beside the hero, since that is where the player is looking, and across from its number. */
export function drawMultipliers(frame: Frame, self: Wisps): void {
  for (const hero of self.world.heroes) {
    const multiplier = multiplierOf(self, hero.seat);
    if (multiplier === 1) continue;
    const { x, y, visibility: alpha } = frame.glideOf(hero);
    frame.pen.draw(frame.textures.label(`×${multiplier}`, GOLD, 0.66), {
      x: x - 1.15 * CORNERS[hero.seat]!.x,
      y: y + 0.95 * CORNERS[hero.seat]!.y,
      alpha,
    });
  }
}
