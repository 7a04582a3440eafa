/** What the tutor teaches whatever is on, and the kinds of lesson that mechanics share. */
import type { Drawing } from '../../art/library';
import { luresFor } from '../../bot/senses';
import { hasAny } from '../../maze/landmarks';
import type { TileKind } from '../../maze/maze';
import { centreOf } from '../../rules/movement';
import { squaredDistance } from '../../rules/targets';
import { seconds, type Tenths, type Ticks } from '../../rules/units';
import type { Active, World } from '../../rules/world';
import type { Translate } from '../../text/translator';
import type { HelpLine } from '../../ui/screens/help';
import { JoinHint } from '../../ui/widgets/join-hint';
import type { Lesson, Showing } from './showing';

export const PUMPKIN = [{ art: 'pickups/pumpkin-0' }];
export const SWEET = [{ art: 'pickups/sweet-1' }];

export const isFrightOn = ({ ghosts }: World): boolean =>
  ghosts.some(({ frightened }) => frightened);

export const after =
  (shownSeconds: number) =>
  (_: unknown, shownFor: Ticks): boolean =>
    shownFor > seconds(shownSeconds);

export function lineOfLesson(t: Translate, { id, art = [] }: Pick<Lesson, 'id' | 'art'>): HelpLine {
  return { art, text: t(`lesson.${id}`) };
}

/** Said once, on the first night that has the place. Play shows what it does, but not always why. */
export function placeLesson(
  id: Lesson['id'],
  drawing: Drawing,
  tiles?: readonly TileKind[],
): Pick<Showing, 'lessons' | 'help'> {
  const applies = ({ world }: Active): boolean => !tiles || hasAny(world.board.maze, tiles);
  const lesson = { id, art: [drawing], rank: 20, applies, isLearned: after(6) };
  return { lessons: [lesson], help: (t, self) => (applies(self) ? [lineOfLesson(t, lesson)] : []) };
}

/** An objective's lesson, which comes before any other. */
export function goalLesson(goal: Pick<Lesson, 'id' | 'art'>): Lesson<unknown> {
  return { ...goal, rank: 15, applies: () => true, isLearned: after(6) };
}

/** From the start. A maze may begin with nothing to score by. */
const STEERED: Tenths = 30;

const BASICS: Lesson[] = [
  {
    id: 'steer',
    press: { control: 'steer', byMouse: 'click' },
    rank: 30,
    isForFirstNight: true,
    applies: () => true,
    isLearned: ({ board, heroes }) =>
      squaredDistance(heroes[0]!, centreOf(board.maze, board.heroStarts[0]!)) >= STEERED ** 2,
  },
  {
    id: 'bite',
    rank: 60,
    isForFirstNight: true,
    isFleeting: true,
    applies: isFrightOn,
    isLearned: ({ bitesThisFright }, shownFor) => bitesThisFright > 0 || shownFor > seconds(8),
  },
  {
    id: 'descend',
    press: { control: 'confirm' },
    rank: 95,
    isForFirstNight: true,
    applies: ({ players }) =>
      players.some(({ role, build }) => role === 'hero' && build === 'nimble'),
    isLearned: after(8),
  },
  {
    id: 'join',
    View: JoinHint,
    rank: 100,
    isForFirstNight: true,
    // Not while there is a line to look after.
    applies: (world) =>
      world.heroes.length === 1 && !luresFor(world, world.heroes[0]!).cargo?.carried,
    isLearned: after(6),
  },
];

/** All of them. A mechanic's do not apply while it is off. */
export function lessonsOf(showings: readonly Showing[]): Lesson[] {
  const theirs = showings.flatMap(({ mechanic, lessons = [] }) =>
    lessons.map((lesson): Lesson => ({
      ...lesson,
      applies(world) {
        const self = mechanic.in(world);
        return self !== undefined && lesson.applies(self);
      },
      isLearned(world, shownFor) {
        const self = mechanic.in(world);
        return self !== undefined && lesson.isLearned(self, shownFor);
      },
    })),
  );
  return [...BASICS, ...theirs];
}
