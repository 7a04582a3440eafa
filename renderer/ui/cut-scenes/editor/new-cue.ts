import type { Cue, CueOf, CutScene } from '../../../formats/cut-scene';
import { secondsToRead } from '../faults';
import { WIDE_SHOT } from '../timeline';

type Blanks = { [Kind in Cue['do']]: Omit<CueOf<Kind>, 'at' | 'do'> };

/** For each kind, a cue that is valid as it stands. */
export function newCues({ cast, title }: CutScene, at: number, who: string): Cue[] {
  const blanks: Blanks = {
    move: { who, x: WIDE_SHOT.x, y: cast[who]!.y, seconds: 1, gait: 'walk' },
    circle: { who, x: WIDE_SHOT.x, y: WIDE_SHOT.y, degrees: 360, seconds: 3 },
    follow: { who, leader: Object.keys(cast).find((other) => other !== who) ?? who },
    face: { who, side: 'left' },
    turn: { who, degrees: 360, seconds: 0.5 },
    pose: { who, pose: 'shock' },
    emote: { who, mark: '!', seconds: 1 },
    say: { who, text: title, seconds: secondsToRead(title) },
    sound: { sound: 'scene-pop' },
    flash: { x: WIDE_SHOT.x, y: WIDE_SHOT.y, size: 60, seconds: 0.7 },
    camera: { ...WIDE_SHOT, zoom: 1.5, seconds: 0.5 },
    shake: { seconds: 0.4 },
    dawn: { seconds: 5 },
    dissolve: { backdrop: 'dawn', seconds: 5 },
  };
  return Object.entries(blanks).map(([kind, fields]) => ({ at, do: kind, ...fields }) as Cue);
}
