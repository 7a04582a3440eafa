import {
  FRIGHT_COLOURS,
  GHOST_COLOURS,
  GHOST_FRAMES,
  ghostLayers,
  PLAYER_COLOURS,
  playerGhostLayers,
  type GhostMood,
} from '../art/cast';
import type { Drawing } from '../art/library';
import { DX, DY, LEFT } from '../maze/direction';
import { frightTicksLeft } from '../rules/fright';
import { FRIGHT_WARNING_TICKS, REVIVAL_TICKS } from '../rules/tuning';
import { TICKS_PER_SECOND } from '../rules/units';
import type { Ghost } from '../rules/world';
import { ACTOR_SIZE, cycle, easeOut, progress, sway, type Frame } from './frame';
import type { Glide } from './glide';
import { DEATH, drawPlayerNumber } from './hero-figure';
import type { Assembly } from './textures';

/** In tiles, by layer: the face slides towards where the ghost is going, the pupils further. */
const SLIDE = [0, 0.07, 0.125];
const EYES_SLIDE = [0, 0.06];
const GLOW = { size: 2.6, alpha: 0.28 };
/** Under the limit of three flashes a second. */
const BLINKS_PER_SECOND = 2;
/** A player's ghost shows its fear by shrinking, since its colour says whose it is. */
const COWERING = 0.72;
export const EYES = [{ art: 'ghosts/eyes' }, { art: 'ghosts/pupils' }];

export function drawGhost(frame: Frame, ghost: Ghost, glide: Glide, glows: boolean): void {
  const { game, pen, textures } = frame;
  const name = ghost.kind;
  const mood = moodOf(frame, ghost);
  const offset = ghost.index * 0.37;
  const pose = {
    x: glide.x + (mood === 'bold' ? 0 : 0.025 * sway(frame, 9, offset)),
    y: glide.y + (ghost.effort === 0 ? 0.12 : 0.05) * sway(frame, 1.3, offset),
    scaleX: 1,
    alpha: glide.visibility * presence(frame),
  };
  if (ghost.state === 'reviving') {
    const formed = Math.max(0, 1 - (ghost.revivesAt - game.clock) / REVIVAL_TICKS);
    pose.scaleX = 0.3 + 0.7 * easeOut(formed);
    pose.alpha *= 0.4 + 0.6 * formed;
  }
  if (ghost.seat !== null && mood !== 'bold') pose.scaleX *= COWERING;

  const { dir, seat, state } = ghost;
  const picture = cycle(frame, GHOST_FRAMES, 8, ghost.index);
  const slid = (layers: Drawing[], slide: number[]): Assembly => ({
    layers: layers.map((it, i) => ({
      ...it,
      dx: DX[dir] * slide[i]!,
      dy: DY[dir] * 0.85 * slide[i]!,
    })),
    size: ACTOR_SIZE,
    isMirrored: dir === LEFT,
  });
  const texture =
    state === 'eyes'
      ? textures.assembled(`eyes ${dir}`, () => slid(EYES, EYES_SLIDE))
      : textures.assembled(`ghost ${seat ?? name} ${mood} ${picture} ${dir} ${glows}`, () => {
          const own = seat === null ? GHOST_COLOURS[name] : PLAYER_COLOURS[seat]!;
          const glow = { ...GLOW, colour: mood === 'bold' ? own : FRIGHT_COLOURS[mood] };
          return { ...slid(layersOf(ghost, mood, picture), SLIDE), ...(glows && { glow }) };
        });
  pen.draw(texture, pose);
  if (ghost.seat !== null && pose.alpha > 0) drawPlayerNumber(frame, ghost.seat, glide);
}

/** Every picture of a ghost, so that none has to be decoded at the moment of a pumpkin. */
export function prepareGhost({ textures }: Frame, ghost: Ghost): void {
  const moods: GhostMood[] = ['bold', 'frightened', 'recovering'];
  const layers = moods.flatMap((mood) =>
    Array.from({ length: GHOST_FRAMES }, (_, picture) => layersOf(ghost, mood, picture)).flat(),
  );
  for (const drawing of [...layers, ...EYES]) textures.drawing(drawing, ACTOR_SIZE);
}

function layersOf(ghost: Ghost, mood: GhostMood, picture: number): Drawing[] {
  return ghost.seat === null
    ? ghostLayers(ghost.kind, mood, picture)
    : playerGhostLayers(ghost.seat, mood, picture);
}

function moodOf({ game, comfort }: Frame, ghost: Ghost): GhostMood {
  if (!ghost.frightened) return 'bold';
  const warnedFor = (FRIGHT_WARNING_TICKS - frightTicksLeft(game)) / TICKS_PER_SECOND;
  if (warnedFor < 0) return 'frightened';
  const isPale = comfort.reducedFlashing || (warnedFor * BLINKS_PER_SECOND) % 1 < 0.5;
  return isPale ? 'recovering' : 'frightened';
}

/** Ghosts leave the stage to a hero who is dying or dancing. */
export function presence({ game, phaseTime }: Frame): number {
  if (game.phase === 'won' || game.phase === 'lost') return 0;
  if (game.phase === 'death') return 1 - progress(phaseTime, DEATH.spinFrom, DEATH.spinFrom + 0.3);
  return game.phase === 'cleared' ? 1 - progress(phaseTime, 0, 0.4) : 1;
}
