/** Teaches by one short prompt at a time, each shown until it has been followed once. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Session } from '../../play/session';
import type { World } from '../../rules/world';
import { seconds, type Ticks } from '../../rules/units';
import { useApp } from '../app-context';
import { Figure } from '../widgets/figure';
import { JoinHint } from '../widgets/join-hint';
import { Prompt } from '../widgets/prompt';

interface Lesson {
  id: 'steer' | 'sweets' | 'pumpkin' | 'bite' | 'join' | 'descend';
  art?: string;
  applies(game: World): boolean;
  isLearned(game: World, shownFor: Ticks): boolean;
}

const isFrightOn = ({ ghosts }: World): boolean => ghosts.some(({ frightened }) => frightened);

/** The first that applies is shown. */
const LESSONS: Lesson[] = [
  { id: 'steer', applies: () => true, isLearned: ({ score }) => score >= 50 },
  {
    id: 'bite',
    applies: isFrightOn,
    isLearned: ({ phase }, shownFor) => phase === 'bite' || shownFor > seconds(8),
  },
  {
    id: 'sweets',
    art: 'pickups/sweet-1',
    applies: () => true,
    isLearned: (_, shownFor) => shownFor > seconds(4),
  },
  {
    id: 'pumpkin',
    art: 'pickups/pumpkin-0',
    applies: () => true,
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
    return session.observe((game) => {
      if (shown?.isLearned(game, ++shownFor))
        store.update(({ learned }) => learned.push(shown!.id));
      const { learned } = store.profile.peek();
      const isTeaching = game.night === 1 && game.phase !== 'death' && game.phase !== 'cleared';
      const next = LESSONS.find((l) => isTeaching && !learned.includes(l.id) && l.applies(game));
      if (next === shown) return;
      shownFor = 0;
      setLesson((shown = next));
    });
  }, [session]);

  return (
    <div class="tutor" role="status">
      {lesson && (
        <p key={lesson.id}>
          {lesson.art && <Figure layers={[{ art: lesson.art }]} />}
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
