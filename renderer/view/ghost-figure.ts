import {
  FRIGHT_COLOURS,
  GHOST_COLOURS,
  GHOST_FRAMES,
  GHOST_LOOKS,
  ghostLayers,
  isEdible,
  PLAYER_COLOURS,
  playerGhostLayers,
  type GhostLook,
} from '../art/cast';
import type { Drawing } from '../art/library';
import { DX, DY, LEFT, type Direction } from '../maze/direction';
import { frightTicksLeft } from '../rules/fright';
import { FRIGHT_WARNING_TICKS, REVIVAL_TICKS } from '../rules/tuning';
import { TICKS_PER_SECOND } from '../rules/units';
import type { Ghost } from '../rules/world';
import { isCulprit } from './culprits';
import { ACTOR_SIZE, cycle, easeOut, progress, sway, type Frame } from './frame';
import type { Glide } from './glide';
import { DEATH, drawPlayerNumber } from './hero-figure';
import type { Mood } from './moods';
import type { Pose } from './pen';
import type { Assembly, Texture } from './textures';
import { WITCH_FIRE } from './warning';

/** In tiles, by layer: the face slides towards where the ghost is going, the pupils further. */
const SLIDE = [0, 0.07, 0.125];
const EYES_SLIDE = [0, 0.06];
const GLOW = { size: 2.6, alpha: 0.28 };
/** Under the limit of three flashes a second. */
const BLINKS_PER_SECOND = 2;
/** In tiles: how high a gloating ghost bounces, and how far a flinching one starts back. */
const ACTING = { bounce: 0.22, recoil: 0.35 };
const GUFFAWS = 3;
/** In tiles: the glow behind one that has made a catch. */
const LIMELIGHT = 4.4;
/** One that can neither catch nor be caught is seen through. */
const DOZING_ALPHA = 0.65;
const EYES = [{ art: 'ghosts/eyes' }, { art: 'ghosts/pupils' }];

export function drawGhost(frame: Frame, ghost: Ghost, glide: Glide, glows: boolean): void {
  const { game, pen, textures } = frame;
  const name = ghost.kind;
  const mood = moodOf(frame, ghost);
  const look = lookOf(frame, ghost, mood);
  const offset = ghost.index * 0.37;
  const pose: Pose & { alpha: number } = {
    x: glide.x + (isEdible(look) ? 0.025 * sway(frame, 9, offset) : 0),
    y: glide.y + (ghost.effort === 0 ? 0.12 : 0.05) * sway(frame, 1.3, offset),
    alpha: glide.visibility * presenceOf(frame, ghost),
  };
  if (ghost.state === 'reviving') {
    const formed = Math.max(0, 1 - (ghost.revivesAt - game.clock) / REVIVAL_TICKS);
    pose.scaleX = 0.3 + 0.7 * easeOut(formed);
    pose.alpha *= 0.4 + 0.6 * formed;
  }
  if (look === 'dozing') pose.alpha *= DOZING_ALPHA;
  else if (mood?.name === look && !frame.comfort.reducedMotion) act(pose, mood);

  const { dir, seat, state } = ghost;
  const picture = cycle(frame, GHOST_FRAMES, 8, ghost.index);
  const texture =
    state === 'eyes'
      ? ghostFace(frame, ghost)
      : textures.assembled(`ghost ${seat ?? name} ${look} ${picture} ${dir} ${glows}`, () => {
          const own = seat === null ? GHOST_COLOURS[name] : PLAYER_COLOURS[seat]!;
          const glow = { ...GLOW, colour: isEdible(look) ? FRIGHT_COLOURS[look] : own };
          return { ...slid(dir, layersOf(ghost, look, picture), SLIDE), ...(glows && { glow }) };
        });
  if (isCulprit(game, ghost))
    pen.draw(textures.glow(WITCH_FIRE, LIMELIGHT), { x: glide.x, y: glide.y, alpha: 0.8 });
  pen.draw(texture, pose);
  if (ghost.seat !== null && pose.alpha > 0) drawPlayerNumber(frame, ghost.seat, glide);
}

/** All that shows of one that has been bitten, or is in the dark. */
export function ghostFace(frame: Frame, ghost: Ghost): Texture {
  const { dir, seat, kind, state } = ghost;
  if (state === 'eyes')
    return frame.textures.assembled(`eyes ${dir}`, () => slid(dir, EYES, EYES_SLIDE));
  const look = lookOf(frame, ghost, moodOf(frame, ghost));
  return frame.textures.assembled(`face ${seat ?? kind} ${look} ${dir}`, () =>
    slid(dir, layersOf(ghost, look, 0).slice(1), SLIDE.slice(1)),
  );
}

function slid(dir: Direction, layers: Drawing[], slide: number[]): Assembly {
  return {
    layers: layers.map((it, i) => ({
      ...it,
      dx: DX[dir] * slide[i]!,
      dy: DY[dir] * 0.85 * slide[i]!,
    })),
    size: ACTOR_SIZE,
    isMirrored: dir === LEFT,
  };
}

/** It rocks with laughter, or ducks away from what startled it. */
function act(pose: Pose, { name, age, cause }: Mood): void {
  if (name === 'gloating') {
    const laugh = Math.sin(GUFFAWS * Math.PI * age);
    pose.y -= ACTING.bounce * Math.abs(laugh);
    pose.rotation = 0.2 * laugh;
    pose.scaleX = 1 + 0.14 * Math.sin(Math.PI * age);
    return;
  }
  const start = Math.sin(Math.PI * age ** 0.4);
  const away = Math.atan2(pose.y - cause.y, pose.x - cause.x);
  pose.x += ACTING.recoil * start * Math.cos(away);
  pose.y += ACTING.recoil * start * Math.sin(away);
  pose.rotation = 0.4 * start * Math.cos(away);
  pose.scaleX = 1 + 0.1 * start;
  pose.scaleY = 1 - 0.16 * start;
}

/** Every picture of a ghost, so that none has to be decoded at the moment of a pumpkin. */
export function prepareGhost({ textures }: Frame, ghost: Ghost): void {
  const layers = GHOST_LOOKS.flatMap((look) =>
    Array.from({ length: GHOST_FRAMES }, (_, picture) => layersOf(ghost, look, picture)).flat(),
  );
  for (const drawing of [...layers, ...EYES]) textures.drawing(drawing, ACTOR_SIZE);
}

function layersOf(ghost: Ghost, look: GhostLook, picture: number): Drawing[] {
  return ghost.seat === null
    ? ghostLayers(ghost.kind, look, picture)
    : playerGhostLayers(ghost.seat, look, picture);
}

function moodOf(frame: Frame, ghost: Ghost): Mood | undefined {
  if (!isCulprit(frame.game, ghost)) return frame.moodOf(ghost);
  return { name: 'gloating', age: frame.phaseTime % 1, cause: frame.glideOf(ghost) };
}

function lookOf({ game, comfort }: Frame, ghost: Ghost, mood?: Mood): GhostLook {
  if (mood?.name === 'dozing' && ghost.state === 'perched') return 'dozing';
  if (!ghost.frightened)
    return mood?.name === 'gloating' || mood?.name === 'flinching' ? mood.name : 'bold';
  const warnedFor = (FRIGHT_WARNING_TICKS - frightTicksLeft(game)) / TICKS_PER_SECOND;
  if (warnedFor < 0) return 'frightened';
  const isPale = comfort.reducedFlashing || (warnedFor * BLINKS_PER_SECOND) % 1 < 0.5;
  return isPale ? 'recovering' : 'frightened';
}

/** Dangers leave the stage to a hero who is dancing. */
export function presence({ game, phaseTime }: Frame): number {
  if (game.phase === 'won' || game.phase === 'lost') return 0;
  return game.phase === 'cleared' ? 1 - progress(phaseTime, 0, 0.4) : 1;
}

/** Ghosts also leave it to one who is dying, but for the one that made the catch. */
export function presenceOf(frame: Frame, ghost: Ghost): number {
  const { game, phaseTime } = frame;
  if (game.phase !== 'death' || isCulprit(game, ghost)) return presence(frame);
  return 1 - progress(phaseTime, DEATH.spinFrom, DEATH.spinFrom + 0.3);
}
