/** What a scene shows at a given time. Nothing is remembered, so time may jump or run backwards. */
import {
  STAGE,
  type Cue,
  type CueOf,
  type Gait,
  type Stance,
  type CutScene,
} from '../../formats/cut-scene';
import type { Point } from '../../maze/maze';

const smooth = (part: number): number => part * part * (3 - 2 * part);
const mix = (from: number, to: number, part: number): number => from + (to - from) * part;

const HOP_SECONDS = 0.32;
/** A line's wisps, as shares of their leader's size, and how finely its way is retraced for them. */
const LINE = { size: 0.48, spacing: 0.47, stepSeconds: 1 / 30 };

interface Stride {
  /** How much of the way is done, given how much of the time is. */
  ease(part: number): number;
  /** Height above the straight line, in stage units. */
  lift?(part: number, seconds: number): number;
}

const STRIDES: Record<Gait, Stride> = {
  walk: { ease: smooth },
  glide: { ease: smooth },
  fall: { ease: (part) => part * part },
  leap: { ease: (part) => part, lift: (part, seconds) => 90 * seconds * part * (1 - part) },
  hop: {
    ease: (part) => part,
    lift: (part, seconds) =>
      4 * Math.abs(Math.sin(Math.PI * part * Math.ceil(seconds / HOP_SECONDS))),
  },
};

export interface Performer extends Point {
  figure: string;
  size: number;
  side: 'left' | 'right';
  degrees: number;
  pose: Stance;
  wear: number;
  /** `null` while standing. */
  gait: Gait | null;
  isSpeaking: boolean;
  emote: CueOf<'emote'> | undefined;
}

type Lasting = Extract<Cue, { seconds: number }>;

function partOf({ at, seconds }: Lasting, time: number): number {
  return Math.min(1, (time - at) / seconds);
}

function begun<Kind extends Cue['do']>(scene: CutScene, time: number, kinds: Kind[], who?: string) {
  return scene.cues.filter(
    (cue): cue is CueOf<Kind> =>
      cue.at <= time &&
      (kinds as string[]).includes(cue.do) &&
      (who === undefined || ('who' in cue && cue.who === who)),
  );
}

function running<Each extends Lasting>(cue: Each | undefined, time: number): Each | undefined {
  return cue && time < cue.at + cue.seconds ? cue : undefined;
}

/** Each cue takes over from wherever the one before had got to, so none makes anything jump. */
function playThrough<Each extends Cue, Value>(
  cues: Each[],
  time: number,
  start: Value,
  play: (from: Value, cue: Each, until: number) => Value,
): Value {
  return cues.reduce((from, cue, index) => play(from, cue, cues[index + 1]?.at ?? time), start);
}

function placeAt(scene: CutScene, who: string, time: number): Point {
  const { x, y } = scene.cast[who]!;
  const cues = begun(scene, time, ['move', 'circle', 'follow'], who);
  return playThrough(cues, time, { x, y }, (from, cue, until) => {
    if (cue.do === 'follow') {
      const [then, now] = [placeAt(scene, cue.leader, cue.at), placeAt(scene, cue.leader, until)];
      return { x: from.x + now.x - then.x, y: from.y + now.y - then.y };
    }
    if (cue.do === 'circle') {
      // At a steady pace, so that those who join a ring one by one stay evenly spaced.
      const angle = (cue.degrees * partOf(cue, until) * Math.PI) / 180;
      const [across, down] = [from.x - cue.x, from.y - cue.y];
      return {
        x: cue.x + across * Math.cos(angle) - down * Math.sin(angle),
        y: cue.y + across * Math.sin(angle) + down * Math.cos(angle),
      };
    }
    const { ease, lift } = STRIDES[cue.gait];
    const part = partOf(cue, until);
    return {
      x: mix(from.x, cue.x, ease(part)),
      y: mix(from.y, cue.y, ease(part)) - (lift?.(part, cue.seconds) ?? 0),
    };
  });
}

function sideAt(scene: CutScene, who: string, time: number): Performer['side'] {
  return begun(scene, time, ['face', 'move'], who).reduce((side, cue) => {
    if (cue.do === 'face') return cue.side;
    const across = cue.x - placeAt(scene, who, cue.at).x;
    if (Math.abs(across) < 1) return side;
    return across < 0 ? 'left' : 'right';
  }, scene.cast[who]!.side ?? 'right');
}

export function actorAt(scene: CutScene, who: string, time: number): Performer {
  const { figure, size, pose = 'idle', wear = 0 } = scene.cast[who]!;
  return {
    figure,
    size,
    wear,
    ...placeAt(scene, who, time),
    side: sideAt(scene, who, time),
    degrees: playThrough(begun(scene, time, ['turn'], who), time, 0, (from, cue, until) =>
      mix(from, cue.degrees, smooth(partOf(cue, until))),
    ),
    pose: begun(scene, time, ['pose'], who).at(-1)?.pose ?? pose,
    gait: running(begun(scene, time, ['move'], who).at(-1), time)?.gait ?? null,
    isSpeaking: lineAt(scene, time)?.who === who,
    emote: running(begun(scene, time, ['emote'], who).at(-1), time),
  };
}

/** The wisps that trail someone, from the front. They lie along its way, and before that straight behind it. */
export function wispsBehind(scene: CutScene, who: string, time: number): Performer[] {
  const { line = 0, size, side } = scene.cast[who]!;
  if (line === 0) return [];
  const leader = actorAt(scene, who, time);
  const places: Point[] = [];
  let at: Point = leader;
  let toGo = 1.5 * size * LINE.spacing;
  // On steps that do not move with the time, so that a line at rest keeps quite still.
  for (let step = Math.floor(time / LINE.stepSeconds); places.length < line; step--) {
    const before =
      step >= 0
        ? placeAt(scene, who, step * LINE.stepSeconds)
        : { x: at.x + (side === 'left' ? size : -size), y: at.y };
    const length = Math.hypot(before.x - at.x, before.y - at.y);
    for (; toGo < length; toGo += size * LINE.spacing)
      places.push({ x: mix(at.x, before.x, toGo / length), y: mix(at.y, before.y, toGo / length) });
    toGo -= length;
    at = before;
  }
  const wisp = { ...leader, figure: 'wisp', degrees: 0, isSpeaking: false, emote: undefined };
  // No two are quite of a size, which keeps them from flickering in step.
  return places
    .slice(0, line)
    .map((place, rank) => ({ ...wisp, ...place, size: size * LINE.size - rank / 20 }));
}

/** The ring's light that is spreading, if one is. `part` is how much of its time has gone. */
export function flashAt(scene: CutScene, time: number) {
  const cue = running(begun(scene, time, ['flash']).at(-1), time);
  return cue && { ...cue, part: partOf(cue, time) };
}

export function lineAt(scene: CutScene, time: number): CueOf<'say'> | undefined {
  return running(begun(scene, time, ['say']).at(-1), time);
}

/** After the last line, that is the end of the scene. */
export function nextLineTime(scene: CutScene, time: number): number {
  return scene.cues.find((cue) => cue.do === 'say' && cue.at > time)?.at ?? scene.seconds;
}

/** Includes `from` and not `to`, so that one frame after another hears each sound once. */
export function soundsBetween(scene: CutScene, from: number, to: number): string[] {
  return scene.cues.flatMap((cue) =>
    cue.do === 'sound' && cue.at >= from && cue.at < to ? [cue.sound] : [],
  );
}

/** From 0 at night to 1 once the sun is up. */
export function daylightAt(scene: CutScene, time: number): number {
  const [dawn] = begun(scene, time, ['dawn']);
  return dawn ? partOf(dawn, time) : 0;
}

/** Back to front. One that is wholly covered is left out, and so costs nothing to draw. */
export function backdropsAt(scene: CutScene, time: number): { name: string; opacity: number }[] {
  const all = [
    { name: scene.backdrop, opacity: 1 },
    ...begun(scene, time, ['dissolve']).map((cue) => ({
      name: cue.backdrop,
      opacity: smooth(partOf(cue, time)),
    })),
  ];
  return all.slice(all.findLastIndex(({ opacity }) => opacity === 1));
}

export const WIDE_SHOT = { x: STAGE.width / 2, y: STAGE.height / 2, zoom: 1 };

/** The middle of the view, kept far enough from the edges that the wings stay out of sight. */
export function cameraAt(scene: CutScene, time: number): typeof WIDE_SHOT {
  const cues = begun(scene, time, ['camera']);
  const { x, y, zoom } = playThrough(cues, time, WIDE_SHOT, (from, cue, until) => {
    const part = smooth(partOf(cue, until));
    return {
      x: mix(from.x, cue.x, part),
      y: mix(from.y, cue.y, part),
      zoom: mix(from.zoom, cue.zoom, part),
    };
  });
  const within = (middle: number, length: number): number =>
    Math.min(Math.max(middle, length / zoom / 2), length - length / zoom / 2);
  const shake = running(begun(scene, time, ['shake']).at(-1), time);
  const jolt = shake ? (1 - partOf(shake, time)) * Math.sin(time * 55) : 0;
  return { x: within(x, STAGE.width) + jolt / 2, y: within(y, STAGE.height) + jolt, zoom };
}
