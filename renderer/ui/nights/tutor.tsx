/** Teaches by one short prompt at a time, each shown until it has been followed once. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Session } from '../../play/session';
import type { Drawing } from '../../art/library';
import { RESTING_FIGURES } from '../../art/tiles';
import { TILE } from '../../maze/maze';
import { isGateOpen } from '../../rules/nights/gate';
import type { Nights } from '../../rules/nights/state';
import { lengthOfLine } from '../../rules/nights/wisps/lines';
import { seconds, type Ticks } from '../../rules/units';
import { useApp } from '../app-context';
import { Figure } from '../widgets/figure';
import { JoinHint } from '../widgets/join-hint';
import { Prompt } from '../widgets/prompt';

interface Lesson {
  id:
    | 'steer'
    | 'sweets'
    | 'pumpkin'
    | 'bite'
    | 'join'
    | 'descend'
    | 'wisps'
    | 'save'
    | 'theft'
    | 'gate'
    | 'king';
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

/** The first that applies is shown. */
const LESSONS: Lesson[] = [
  { id: 'steer', applies: () => true, isLearned: ({ score }) => score >= 50 },
  {
    id: 'bite',
    applies: isFrightOn,
    isLearned: ({ phase }, shownFor) => phase === 'bite' || shownFor > seconds(8),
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
    id: 'wisps',
    art: RESTING_FIGURES[TILE.wisp],
    isForAnyNight: true,
    applies: hasWisps,
    isLearned: (game, shownFor) => lineIn(game) >= 4 && shownFor > seconds(3),
  },
  {
    id: 'save',
    art: PUMPKIN,
    isForAnyNight: true,
    applies: (game) => lineIn(game) >= 4,
    isLearned: ({ pours }) => pours.length > 0,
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
    applies: ({ heroes }) => heroes.length === 1,
    isLearned: (_, shownFor) => shownFor > seconds(6),
  },
];

export function Tutor({ session }: { session: Session }): JSX.Element {
  const { t, store } = useApp();
  const [lesson, setLesson] = useState<Lesson | undefined>();

  useLayoutEffect(() => {
    let shown: Lesson | undefined;
    let shownFor = 0;
    return session.observe((world) => {
      const game = world as Nights;
      if (shown?.isLearned(game, ++shownFor))
        store.update(({ learned }) => learned.push(shown!.id));
      const { learned } = store.profile.peek();
      const isTeaching = game.phase !== 'death' && game.phase !== 'cleared';
      const next = LESSONS.find(
        (l) =>
          isTeaching &&
          (game.night === 1 || l.isForAnyNight) &&
          !learned.includes(l.id) &&
          l.applies(game),
      );
      if (next === shown) return;
      shownFor = 0;
      setLesson((shown = next));
    });
  }, [session]);

  return (
    <div class="tutor" role="status">
      {lesson && (
        <p key={lesson.id}>
          {lesson.art && <Figure layers={lesson.art} />}
          {lesson.id === 'join' ? (
            <JoinHint />
          ) : lesson.id === 'steer' ? (
            <Prompt control="steer">{t('lesson.steer')}</Prompt>
          ) : lesson.id === 'descend' ? (
            <Prompt control="confirm">{t('lesson.descend')}</Prompt>
          ) : (
            t(`lesson.${lesson.id}`)
          )}
        </p>
      )}
    </div>
  );
}
