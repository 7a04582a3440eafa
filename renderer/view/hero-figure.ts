import { heroLayers, PLAYER_COLOURS, type HeroLayer, type HeroPose } from '../art/cast';
import { DX, DY, isHorizontal, LEFT } from '../maze/direction';
import type { Point } from '../maze/maze';
import { awaitsRescue, isDangerous } from '../rules/collisions';
import { TICKS_PER_SECOND } from '../rules/units';
import type { Hero } from '../rules/world';
import { CORNERS } from './crowding';
import { cycle, easeOut, inTiles, progress, sway, type Frame } from './frame';
import type { Spot } from './glide';
import { leanOf } from './leaning';
import { liftFromGround } from './leaping';
import type { Pose } from './pen';

/** In tiles. With its rim it is a little larger than a ghost. */
export const HERO_SIZE = 1.8;
/** In tiles: how far the face slides towards where the hero is going. */
const FACE_SLIDE = { x: 0.12, y: 0.08 };
const SLIDE_OF = { cape: -0.6, head: 0, face: 1, eyes: 1, pupils: 1 };
/** In tiles: how far each part slides towards a danger, and how near that has to be. */
const GLANCE_OF = { cape: 0, head: 0, face: 0, eyes: 0.05, pupils: 0.15 };
export const WARY_WITHIN = 3.6;
const LEAVES: HeroLayer = { part: 'head', art: 'hero/leaves' };
/** The mouth over one tile of travel. It shuts on the centre, where the sweet is. */
const CHOMP = [0, 0, 1, 1, 2, 2, 2, 2, 2, 1] as const;
/** Seconds after being caught. */
export const DEATH = { thrownBy: 0.16, spinFrom: 0.45, goneAt: 1.5 };

type Body = HeroPose & { pose: Required<Pose>; gaze: number };

export function drawHero(frame: Frame, hero: Hero, spot: Spot): void {
  const { game, pen, textures } = frame;
  const { seat, dir } = hero;
  const { pose, gaze, ...face } = bodyOf(frame, hero, spot);
  const isUp = hero.caughtAt === null;
  if (isUp) liftFromGround(frame, hero, pose);
  const glance = isUp && face.eyes === 'open' ? glanceOf(frame, hero, spot) : undefined;
  if (glance) face.eyes = 'wide';
  const { x: acrossTo, y: downTo } = glance ?? { x: 0, y: 0 };
  const isHiding = frame.moodOf(hero)?.name === 'hiding';
  const isMirrored = pose.scaleX < 0;
  // Only heroes have a rim. Faces and hats are the players' own choice, so its colour tells them apart.
  const rim = game.heroes.length > 1 ? ['#ffffff', PLAYER_COLOURS[seat]!] : ['#ffffff'];
  const outline = `hero ${seat} ${face.cape} ${dir} ${gaze} ${isHiding} ${isMirrored} ${rim.length}`;
  const key = `${outline} ${face.mouth} ${face.eyes} ${acrossTo} ${downTo}`;
  const texture = textures.assembled(key, () => {
    const layers = [
      ...heroLayers(seat, frame.dressing.looks[seat]!, face),
      ...(isHiding ? [LEAVES] : []),
    ].map((layer) => ({
      ...layer,
      dx: DX[dir] * FACE_SLIDE.x * gaze * SLIDE_OF[layer.part] + acrossTo * GLANCE_OF[layer.part],
      dy: DY[dir] * FACE_SLIDE.y * gaze * SLIDE_OF[layer.part] + downTo * GLANCE_OF[layer.part],
    }));
    // A rim is slow to paint, and is the same whatever the face does.
    const back = textures.assembled(outline, () => ({
      layers: layers.filter(({ part }) => part === 'cape' || part === 'head'),
      size: HERO_SIZE,
      isMirrored,
      rim,
    }));
    return { layers, size: HERO_SIZE, isMirrored, back };
  });
  pen.draw(texture, { ...pose, scaleX: Math.abs(pose.scaleX) });

  if (hero.isTough) {
    pen.draw(textures.drawing({ art: 'builds/heavy' }, 0.8), {
      x: pose.x - 0.7,
      y: pose.y + 0.6,
      alpha: pose.alpha,
    });
  }
  if (isUp && game.players.filter(({ role }) => role).length > 1)
    drawPlayerNumber(frame, seat, spot);
}

/** Which of the four ways the nearest danger lies, if there is one to be wary of. */
function glanceOf({ game, moodOf }: Frame, hero: Hero, from: Point): Point | undefined {
  if (game.phase !== 'playing') return undefined;
  const mood = moodOf(hero);
  const dangers = game.ghosts.filter(isDangerous).map(inTiles);
  if (mood?.name === 'wary') dangers.push(mood.cause);
  let [glance, nearest]: [Point | undefined, number] = [undefined, WARY_WITHIN];
  for (const danger of dangers) {
    const [x, y] = [danger.x - from.x, danger.y - from.y];
    if (Math.hypot(x, y) >= nearest) continue;
    nearest = Math.hypot(x, y);
    glance = Math.abs(x) > Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) };
  }
  return glance;
}

/** So that players are told apart by more than colour. */
export function drawPlayerNumber({ pen, textures }: Frame, seat: number, spot: Spot): void {
  const label = textures.label(String(seat + 1), PLAYER_COLOURS[seat]!, 0.72);
  const { x, y } = CORNERS[seat]!;
  pen.draw(label, { x: spot.x + 0.8 * x, y: spot.y + 0.8 * y, alpha: spot.visibility });
}

/** Every picture of a hero, so that none has to be decoded in the middle of a chomp. */
export function prepareHero({ textures, dressing: { looks } }: Frame, seat: number): void {
  const poses: HeroPose[] = [
    { cape: 0, mouth: 0, eyes: 'open' },
    { cape: 1, mouth: 1, eyes: 'shut' },
    { cape: 1, mouth: 2, eyes: 'dizzy' },
    { cape: 1, mouth: 'ouch', eyes: 'wide' },
  ];
  for (const pose of poses) {
    for (const drawing of [...heroLayers(seat, looks[seat]!, pose), LEAVES])
      textures.drawing(drawing, HERO_SIZE);
  }
}

function bodyOf(frame: Frame, hero: Hero, { x, y, visibility }: Spot): Body {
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
      pose.scaleX = pose.scaleY = (1 + 0.15 * easeOut(progress(since, 0, 0.2))) * (1 - gone ** 3);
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
    pose.rotation = leanOf(hero, time);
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
