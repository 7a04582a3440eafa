/** Teaches by one short prompt at a time, each shown until it has been followed once. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Session } from '../../play/session';
import { useApp } from '../../ui/app-context';
import { Figure } from '../../ui/widgets/figure';
import { JoinHint } from '../../ui/widgets/join-hint';
import { Prompt } from '../../ui/widgets/prompt';
import type { Lesson } from './showing';

interface Props {
  session: Session;
  lessons: readonly Lesson[];
}

export function Tutor({ session, lessons }: Props): JSX.Element {
  const { t, store } = useApp();
  const [lesson, setLesson] = useState<Lesson | undefined>();

  useLayoutEffect(() => {
    let shown: Lesson | undefined;
    let shownFor = 0;
    return session.observe((game) => {
      if (shown?.isLearned(game, ++shownFor))
        store.update(({ learned }) => learned.push(shown!.id));
      const { learned } = store.profile.peek();
      const isTeaching = game.phase !== 'death' && game.phase !== 'cleared';
      const next = lessons.find(
        (l) =>
          isTeaching &&
          (game.night === 1 || !l.isForFirstNight) &&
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
            <Prompt control="steer" byMouse="click">
              {t('lesson.steer')}
            </Prompt>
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
