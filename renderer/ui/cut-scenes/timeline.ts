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
  const { figure, size, pose = 'idle' } = scene.cast[who]!;
  return {
    figure,
    size,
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
