import { FRIGHT_COLOURS, heroLayers, PLAYER_COLOURS, type HeroPose } from '../art/cast';
import { DX, DY, isHorizontal, LEFT } from '../maze/direction';
import { awaitsRescue } from '../rules/collisions';
import { frightTicksLeft } from '../rules/fright';
import { FRIGHT_WARNING_TICKS } from '../rules/tuning';
import { TICKS_PER_SECOND } from '../rules/units';
import { isInPlay, type Hero } from '../rules/world';
import { ACTOR_SIZE, cycle, easeOut, progress, sway, type Frame } from './frame';
import type { Glide } from './glide';
import { CORNERS } from './crowding';
import { liftFromGround } from './leaping';
import type { Pose } from './pen';

/** In tiles: how far the face slides towards where the hero is going. */
const FACE_SLIDE = { x: 0.11, y: 0.07 };
const SLIDE_OF = { cape: -0.6, head: 0, face: 1 };
/** The mouth over one tile of travel. It shuts on the centre, where the sweet is. */
const CHOMP = [0, 0, 1, 1, 2, 2, 2, 2, 2, 1] as const;
/** Seconds after being caught. */
export const DEATH = { spinFrom: 0.45, goneAt: 1.5 };

type Body = HeroPose & { pose: Required<Pose>; gaze: number };

export function drawHero(frame: Frame, hero: Hero, glide: Glide): void {
  const { game, pen, textures } = frame;
  const { pose, gaze, ...face } = bodyOf(frame, hero, glide);
  const colour = PLAYER_COLOURS[hero.seat]!;
  pen.draw(textures.glow(colour, 2.8), {
    x: glide.x,
    y: glide.y,
    alpha: 0.3 * pose.alpha * pose.scaleY,
  });

  // Faces and hats are the players' own choice, so it is the colour round them that tells them apart.
  if (game.heroes.length > 1 && hero.caughtAt === null)
    pen.draw(textures.arc(colour, 2.1, 1), { x: glide.x, y: glide.y, alpha: pose.alpha });
  if (hero.caughtAt === null) liftFromGround(frame, hero, pose);
  const { seat, dir } = hero;
  const isMirrored = pose.scaleX < 0;
  const key = `hero ${seat} ${face.cape} ${face.mouth} ${face.eyes} ${dir} ${gaze} ${isMirrored}`;
  const texture = textures.assembled(key, () => ({
    layers: heroLayers(seat, frame.dressing.looks[seat]!, face).map((layer) => ({
      ...layer,
      dx: DX[dir] * FACE_SLIDE.x * gaze * SLIDE_OF[layer.part],
      dy: DY[dir] * FACE_SLIDE.y * gaze * SLIDE_OF[layer.part],
    })),
    size: ACTOR_SIZE,
    isMirrored,
  }));
  pen.draw(texture, { ...pose, scaleX: Math.abs(pose.scaleX) });

  if (hero.caughtAt === null && isInPlay(game)) drawFrightLeft(frame, glide);
  if (hero.isTough) {
    pen.draw(textures.drawing({ art: 'builds/heavy' }, 0.8), {
      x: pose.x - 0.6,
      y: pose.y + 0.5,
      alpha: pose.alpha,
    });
  }
  if (game.clock < hero.safeUntil) {
    pen.draw(textures.ring('#ffffff', 2.3), { x: glide.x, y: glide.y, alpha: 0.85 });
  }
  if (awaitsRescue(game, hero)) drawPlight(frame, hero, glide);
  if (game.players.filter(({ role }) => role).length > 1 && hero.caughtAt === null) {
    drawPlayerNumber(frame, hero.seat, glide);
  }
}

/** A bubble that calls for a partner, and whose rim runs down. */
function drawPlight(frame: Frame, { seat, caughtAt }: Hero, { x, y }: Glide): void {
  const { game, pen, textures, comfort } = frame;
  const colour = PLAYER_COLOURS[seat]!;
  const call = comfort.reducedMotion ? 0.5 : (frame.time * 1.5) % 1;
  pen.draw(textures.ring(colour, 7), { x, y, scaleX: 0.35 + 0.65 * call, alpha: 1 - call });
  pen.draw(textures.drawing({ art: 'places/bubble' }, 2.3), { x, y });
  pen.draw(textures.arc(colour, 2.6, 1 - (game.tick - caughtAt!) / game.rescueTicks), { x, y });
  const above = y < 2 ? 1.7 : -1.7;
  pen.draw(textures.label('SOS', colour, 0.8), { x, y: y + above + 0.1 * sway(frame, 2) });
}

/** A ring that runs down where the player is looking. */
function drawFrightLeft({ game, pen, textures }: Frame, { x, y, visibility }: Glide): void {
  const left = frightTicksLeft(game);
  if (left === 0 || !game.ghosts.some(({ frightened }) => frightened)) return;
  const colour = FRIGHT_COLOURS[left > FRIGHT_WARNING_TICKS ? 'frightened' : 'recovering'];
  pen.draw(textures.arc(colour, 2.4, Math.min(1, left / game.tuning.frightTicks)), {
    x,
    y,
    alpha: visibility,
  });
}

/** So that players are told apart by more than colour. */
export function drawPlayerNumber({ pen, textures }: Frame, seat: number, glide: Glide): void {
  const label = textures.label(String(seat + 1), PLAYER_COLOURS[seat]!, 0.72);
  const { x, y } = CORNERS[seat]!;
  pen.draw(label, { x: glide.x + 0.66 * x, y: glide.y + 0.72 * y, alpha: glide.visibility });
}

/** Every picture of a hero, so that none has to be decoded in the middle of a chomp. */
export function prepareHero({ textures, dressing: { looks } }: Frame, seat: number): void {
  const poses: HeroPose[] = [
    { cape: 0, mouth: 0, eyes: 'open' },
    { cape: 1, mouth: 1, eyes: 'shut' },
    { cape: 1, mouth: 2, eyes: 'dizzy' },
    { cape: 1, mouth: 'ouch', eyes: 'dizzy' },
  ];
  for (const pose of poses) {
    for (const drawing of heroLayers(seat, looks[seat]!, pose))
      textures.drawing(drawing, ACTOR_SIZE);
  }
}

function bodyOf(frame: Frame, hero: Hero, { x, y, visibility }: Glide): Body {
  const { game, comfort, time } = frame;
  const pose = { x, y, scaleX: 1, scaleY: 1, rotation: 0, alpha: visibility };

  if (awaitsRescue(game, hero)) {
    pose.scaleX = pose.scaleY = 0.8;
    pose.rotation = 0.3 * sway(frame, 1.2);
    return { pose, gaze: 0, cape: 0, mouth: 'ouch', eyes: 'dizzy' };
  }

  if (hero.caughtAt !== null) {
    const since = time - hero.caughtAt / TICKS_PER_SECOND;
    const gone = progress(since, DEATH.spinFrom, DEATH.goneAt);
    if (comfort.reducedMotion) pose.alpha *= 1 - gone;
    else {
      pose.rotation = gone ** 2 * 5 * Math.PI;
      pose.scaleX = pose.scaleY = (1 + 0.3 * easeOut(progress(since, 0, 0.2))) * (1 - gone ** 3);
    }
    return { pose, gaze: 0, cape: 0, mouth: 'ouch', eyes: gone > 0 ? 'dizzy' : 'open' };
  }

  if (game.phase === 'cleared' || game.phase === 'won') {
    pose.y -= Math.abs(sway(frame, 1.25)) * 0.35;
    pose.rotation = sway(frame, 1.25) * 0.14;
    return { pose, gaze: 0, cape: cycle(frame, 2, 5) as 0 | 1, mouth: 2, eyes: 'shut' };
  }

  if (hero.effort === 0 || game.phase === 'ready') {
    pose.scaleY = 1 + 0.025 * sway(frame, 0.9);
    const isBlinking = cycle(frame, 24, 8, hero.seat * 7) === 0;
    return { pose, gaze: 0.5, cape: 0, mouth: 0, eyes: isBlinking ? 'shut' : 'open' };
  }

  const across = isHorizontal(hero.dir);
  const travelled = (across ? x * DX[hero.dir] : y * DY[hero.dir]) + 0.5;
  const past = travelled - Math.floor(travelled);
  if (!comfort.reducedMotion) {
    // Stretched towards the next sweet, and squashed by biting it.
    const stretch = -0.07 * Math.cos(past * 2 * Math.PI);
    pose.scaleX = 1 - stretch;
    pose.scaleY = 1 + stretch;
    pose.rotation = DX[hero.dir] * 0.1;
  }
  if (hero.dir === LEFT) pose.scaleX *= -1;
  const isBiting = game.phase === 'bite';
  const mouth = isBiting ? 2 : CHOMP[Math.floor(past * CHOMP.length)]!;
  return {
    pose,
    gaze: 1,
    cape: cycle(frame, 2, 7) as 0 | 1,
    mouth,
    eyes: isBiting ? 'shut' : 'open',
  };
}
