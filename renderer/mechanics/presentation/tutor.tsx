/** Teaches by one short hint at a time. */
import type { FunctionComponent, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { LiveGame } from '../../play/live-game';
import type { Translate } from '../../text/translator';
import { useApp } from '../../ui/app-context';
import { Figure } from '../../ui/widgets/figure';
import { Prompt } from '../../ui/widgets/prompt';
import { FIRST_TURN, nextTurn, type Hint, type Turn } from './hints';
import type { Lesson } from './showing';

/** A hint of a mode's own, which takes its turn with the lessons. It is given afresh in every game. */
export interface Reminder extends Hint {
  textOf(t: Translate): string;
  View: FunctionComponent;
}

type Taught = Lesson | Reminder;

const isLesson = (hint: Taught): hint is Lesson => 'id' in hint;

export function Tutor({ live, hints }: { live: LiveGame; hints: readonly Taught[] }): JSX.Element {
  const { t, store } = useApp();
  const [hint, setHint] = useState<Taught | undefined>();
  // The language may be changed in a pause.
  const say = useRef(t);
  say.current = t;

  useLayoutEffect(() => {
    const ranked = hints.toSorted((a, b) => a.rank - b.rank);
    const given = new Set<Reminder>();
    const isDue = (it: Taught): boolean =>
      isLesson(it)
        ? (live.game.night === 1 || !it.isForFirstNight) &&
          !store.profile.peek().learned.includes(it.id)
        : !given.has(it);
    const textOf = (it: Taught): string =>
      isLesson(it) ? say.current(`lesson.${it.id}`) : it.textOf(say.current);
    const learn = (it: Taught): unknown =>
      isLesson(it) ? store.update(({ learned }) => learned.push(it.id)) : given.add(it);

    let turn: Turn<Taught> = FIRST_TURN;
    return live.observe((game) => {
      turn = nextTurn(turn, game, { hints: ranked.filter(isDue), textOf, learn });
      setHint(turn.hint);
    });
  }, [live]);

  const isReminder = hint && !isLesson(hint);
  return (
    <div class={`tutor ${isReminder ? 'introduction' : ''}`} role="status">
      {hint && (isLesson(hint) ? <Words key={hint.id} lesson={hint} /> : <hint.View />)}
    </div>
  );
}

function Words({ lesson: { id, art, press, View } }: { lesson: Lesson }): JSX.Element {
  const { t } = useApp();
  const text = t(`lesson.${id}`);
  return (
    <p>
      {art && <Figure layers={art} />}
      {View ? <View /> : press ? <Prompt {...press}>{text}</Prompt> : text}
    </p>
  );
}
