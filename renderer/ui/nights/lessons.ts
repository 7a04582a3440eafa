/** What the tutor teaches, and when. */
import type { Drawing } from '../../art/library';
import { BAKED_DRAWINGS, RESTING_FIGURES } from '../../art/tiles';
import { TILE } from '../../maze/maze';
import type { ChosenBuild } from '../../rules/builds';
import { awaitsRescue } from '../../rules/collisions';
import { hasGate, isGateOpen } from '../../rules/nights/gate';
import { landmarksOf } from '../../rules/nights/landmarks';
import type { Nights } from '../../rules/nights/state';
import { lengthOfLine } from '../../rules/nights/wisps/lines';
import { seconds, type Ticks } from '../../rules/units';
import type { TextKey } from '../../text/text-key';

type LessonName<Key> = Key extends `lesson.${infer Name}` ? Name : never;

export interface Lesson {
  id: LessonName<TextKey>;
  art?: Drawing[];
  /** Lessons are for the first night, unless they are about something that comes later. */
  isForAnyNight?: boolean;
  applies(game: Nights): boolean;
  isLearned(game: Nights, shownFor: Ticks): boolean;
}

const isFrightOn = ({ ghosts }: Nights): boolean => ghosts.some(({ frightened }) => frightened);

const hasWisps = ({ wisps }: Nights): boolean => wisps.length > 0;
const lineIn = (game: Nights): number => lengthOfLine(game, game.heroes[0]!.seat);
const PUMPKIN = [{ art: 'pickups/pumpkin-0' }];

/** Said once, on the first night that has the place. Play shows what it does, but not always why. */
function placeLesson(id: Lesson['id'], art: Drawing, applies: Lesson['applies']): Lesson {
  const isLearned: Lesson['isLearned'] = (_, shownFor) => shownFor > seconds(6);
  return { id, art: [art], isForAnyNight: true, applies, isLearned };
}

const has =
  (...kinds: string[]) =>
  ({ board }: Nights): boolean =>
    kinds.some((kind) => landmarksOf(board.maze).kinds.has(kind));

/** Until a few have been strung together, or for a while. */
function buildLesson(id: Lesson['id'], build: ChosenBuild): Lesson {
  return {
    id,
    art: [{ art: `builds/${build}` }],
    isForAnyNight: true,
    applies: ({ tuning, players }) =>
      tuning.stunts !== undefined && players.some((it) => it.role === 'hero' && it.build === build),
    isLearned: ({ acrobats }, shownFor) =>
      shownFor > seconds(7) || acrobats?.some(({ chain }) => chain > 1) === true,
  };
}

export const PLACE_LESSONS: Lesson[] = [
  placeLesson('graves', { art: 'places/hand-open' }, has(TILE.grave)),
  placeLesson('corn', { art: 'places/corn-0' }, has(TILE.corn)),
  placeLesson(
    'passages',
    BAKED_DRAWINGS[TILE.passage1]!,
    has(TILE.passage1, TILE.passage2, TILE.passage3),
  ),
  placeLesson(
    'currents',
    { art: 'places/currents' },
    has(TILE.currentUp, TILE.currentLeft, TILE.currentDown, TILE.currentRight),
  ),
  placeLesson('doors', { art: 'places/revolving-door' }, has(TILE.revolvingDoor)),
  placeLesson('darkness', { art: 'places/darkness' }, ({ tuning }) => tuning.darkness !== null),
];

/** The first that applies is shown. */
export const LESSONS: Lesson[] = [
  {
    id: 'rescue',
    art: [{ art: 'places/bubble' }],
    isForAnyNight: true,
    applies: (game) => game.heroes.some((hero) => awaitsRescue(game, hero)),
    isLearned: ({ events }) => events.some(({ type }) => type === 'partner-rescued'),
  },
  ...PLACE_LESSONS,
  { id: 'steer', applies: () => true, isLearned: ({ score }) => score >= 30 },
  placeLesson('pounce', { art: 'hunter/stand' }, ({ hunter }) => hunter?.pounce !== undefined),
  buildLesson('leap', 'nimble'),
  buildLesson('climb', 'climber'),
  buildLesson('shrug', 'heavy'),
  {
    id: 'bite',
    applies: isFrightOn,
    isLearned: ({ bitesThisFright }, shownFor) => bitesThisFright > 0 || shownFor > seconds(8),
  },
  {
    id: 'king',
    art: RESTING_FIGURES[TILE.king],
    isForAnyNight: true,
    applies: ({ king }) => king !== null,
    isLearned: ({ king }) => (king?.phase ?? 0) > 0,
  },
  {
    id: 'gate',
    art: [{ art: 'places/gate-open' }],
    isForAnyNight: true,
    applies: isGateOpen,
    isLearned: (_, shownFor) => shownFor > seconds(6),
  },
  {
    id: 'theft',
    art: PUMPKIN,
    isForAnyNight: true,
    applies: ({ wisps, food }) =>
      wisps.some(({ state }) => state === 'stolen') && food.includes(TILE.pumpkin),
    isLearned: (game, shownFor) => isFrightOn(game) || shownFor > seconds(6),
  },
  {
    id: 'save',
    art: PUMPKIN,
    isForAnyNight: true,
    applies: (game) => lineIn(game) >= 5,
    isLearned: ({ pours }) => pours.length > 0,
  },
  {
    id: 'wisps',
    art: RESTING_FIGURES[TILE.wisp],
    isForAnyNight: true,
    applies: hasWisps,
    isLearned: (game, shownFor) => lineIn(game) >= 4 && shownFor > seconds(2),
  },
  {
    id: 'goal',
    art: [{ art: 'pickups/sweet-1' }],
    applies: (game) => hasGate(game) && !isGateOpen(game),
    isLearned: (_, shownFor) => shownFor > seconds(4),
  },
  {
    id: 'sweets',
    art: [{ art: 'pickups/sweet-1' }],
    applies: (game) => !hasWisps(game),
    isLearned: (_, shownFor) => shownFor > seconds(4),
  },
  {
    id: 'pumpkin',
    art: PUMPKIN,
    applies: (game) => !hasWisps(game),
    isLearned: (game, shownFor) => isFrightOn(game) || shownFor > seconds(8),
  },
  {
    id: 'descend',
    applies: ({ players }) =>
      players.some(({ role, build }) => role === 'hero' && build === 'nimble'),
    isLearned: (_, shownFor) => shownFor > seconds(8),
  },
  {
    id: 'join',
    applies: (game) => game.heroes.length === 1 && game.pours.length + lineIn(game) === 0,
    isLearned: (_, shownFor) => shownFor > seconds(6),
  },
];
