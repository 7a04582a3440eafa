/** How an actor looks at an instant: which drawings, and the small motions that keep them alive. */
import {
  GHOST_COLOURS,
  GHOST_FRAMES,
  ghostLayers,
  heroLayers,
  PLAYER_COLOURS,
  type HeroPose,
} from '../../art/cast';
import {
  KEEPER_PORTRAITS,
  keeperLayers,
  type KeeperFigure,
  type KeeperPose,
} from '../../art/keepers';
import type { Drawing } from '../../art/library';
import type { Look } from '../../art/wardrobe';
import type { Stance } from '../../formats/cut-scene';
import type { Seat } from '../../rules/command';
import type { GhostName } from '../../rules/actors';
import type { TextKey } from '../../text/text-key';
import type { Performer } from './timeline';

export interface Star {
  seat: Seat;
  look: Look;
}

type Costume = (actor: Performer, time: number, star: Star) => Drawing[];

const cycle = (time: number, perSecond: number, frames: number): number =>
  Math.floor(time * perSecond) % frames;

const HERO_STANCES: Partial<Record<Stance, Partial<HeroPose>>> = {
  shock: { mouth: 'ouch', eyes: 'open' },
  dizzy: { mouth: 'ouch', eyes: 'dizzy' },
  asleep: { eyes: 'shut' },
  snooty: { eyes: 'shut' },
  howl: { mouth: 2, eyes: 'shut' },
};

const ghost =
  (name: GhostName): Costume =>
  ({ pose }, time) => {
    const layers = ghostLayers(name, 'bold', cycle(time, 7, GHOST_FRAMES));
    // Not the jelly of a fright in play: a story has to show who is who.
    if (pose === 'shock') return [layers[0]!, { art: 'ghosts/frightened-face' }];
    // Ghosts never sleep in play, so they borrow the hero's eyelids.
    return pose === 'asleep' ? [layers[0]!, { art: 'hero/eyes-shut' }] : layers;
  };

const WISP_COLOUR = '#bff6ff';
const KEEPER_COLOUR = '#ff6f9c';

const WISP_FACES: Partial<Record<Stance, string>> = {
  shock: 'scared',
  dizzy: 'glum',
  asleep: 'asleep',
  howl: 'joy',
};

const KEEPER_STANCES: Partial<Record<Stance, KeeperPose>> = {
  howl: 'striking',
  snooty: 'gloating',
  chomp: 'feeding',
  shock: 'hurt',
  dizzy: 'dazed',
  asleep: 'beaten',
};

const keeper =
  (name: KeeperFigure): Costume =>
  ({ pose, wear }) =>
    keeperLayers(name, KEEPER_STANCES[pose] ?? 'prowling', wear);

/** Those who can speak. Any other figure is a house or the name of a drawing. */
const CHARACTERS = {
  hero({ pose, isSpeaking }, time, { seat, look }) {
    const isChewing = pose === 'chomp' || isSpeaking;
    return heroLayers(seat, look, {
      cape: cycle(time, 4, 2) as 0 | 1,
      mouth: isChewing ? ([1, 2, 1, 0] as const)[cycle(time, 12, 4)]! : 1,
      eyes: cycle(time, 8, 23) === 22 ? 'shut' : 'open',
      ...HERO_STANCES[pose],
    });
  },
  grim: ghost('grim'),
  wail: ghost('wail'),
  hex: ghost('hex'),
  mumble: ghost('mumble'),
  hunter({ pose, gait }, time) {
    if (pose === 'shock') return [{ art: `hunter/flee-${cycle(time, 8, 2)}` }];
    if (pose === 'howl' || pose === 'snooty') return [{ art: 'hunter/howl' }];
    return [{ art: gait ? `hunter/run-${cycle(time, 12, 4)}` : 'hunter/stand' }];
  },
  bat: (_, time) => [{ art: `pickups/bat-${cycle(time, 12, 4)}` }],
  wisp: ({ pose, size }, time) => [
    // Its size keeps one of a crowd from flickering in step with the rest.
    { art: `wisps/body-${cycle(time + size, 7, 3)}`, colour: WISP_COLOUR },
    { art: `wisps/face-${WISP_FACES[pose] ?? 'happy'}` },
  ],
  sexton: keeper('sexton'),
  scarecrow: keeper('scarecrow'),
  dowager: keeper('dowager'),
  eel: keeper('eel'),
  moth: keeper('moth'),
  'risen-king': keeper('risen-king'),
} satisfies Record<string, Costume>;

export const HOUSE = 'house';

export function isCharacter(figure: string): figure is keyof typeof CHARACTERS {
  return Object.hasOwn(CHARACTERS, figure);
}

function isKeeper(figure: string): boolean {
  return Object.hasOwn(KEEPER_PORTRAITS, figure);
}

export function nameKeyOf(figure: keyof typeof CHARACTERS): TextKey {
  return (isKeeper(figure) ? `keeper.${figure}` : `scene.name.${figure}`) as TextKey;
}

export function layersOf(actor: Performer, time: number, star: Star): Drawing[] {
  const { figure } = actor;
  return isCharacter(figure) ? CHARACTERS[figure](actor, time, star) : [{ art: figure }];
}

/** Degrees of lean, and height as a share of the usual. At time 0 a figure is at rest. */
export function fidgetOf(actor: Performer, time: number): { lean: number; stretch: number } {
  const { figure, gait, pose, isSpeaking } = actor;
  if (time === 0 || !isCharacter(figure)) return { lean: 0, stretch: 1 };
  // Any number that differs between characters keeps them from breathing in step.
  const wave = (perSecond: number): number =>
    Math.sin(2 * Math.PI * perSecond * time + figure.charCodeAt(0));
  if (gait === 'fall') return { lean: 0, stretch: 1.25 };
  if (gait === 'leap') return { lean: 8, stretch: 1.1 };
  if (gait === 'walk') return { lean: 7 + 3 * wave(4), stretch: 1 + 0.05 * wave(8) };
  if (pose === 'shock') return { lean: 2.5 * wave(9), stretch: 1.05 };
  if (pose === 'asleep') return { lean: -14, stretch: 1 + 0.05 * wave(0.5) };
  if (isSpeaking) return { lean: 3 * wave(1.1), stretch: 1 + 0.035 * wave(3.5) };
  return { lean: 0, stretch: 1 + 0.025 * wave(0.7) };
}

export function colourOf(figure: string, { seat }: Star): string {
  const colours: Partial<Record<string, string>> = {
    ...GHOST_COLOURS,
    hero: PLAYER_COLOURS[seat],
    wisp: WISP_COLOUR,
  };
  return isKeeper(figure) ? KEEPER_COLOUR : (colours[figure] ?? 'var(--gold)');
}
