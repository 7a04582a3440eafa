import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { describeAttempt, type Attempt } from '../../contract/medals';
import type { Session } from '../../play/session';
import { seconds } from '../../rules/units';
import { useApp } from '../app-context';
import { MedalFigure } from './medal';

const SHOWN_TICKS = { atDusk: seconds(8), onNews: seconds(3) };

interface Props {
  attempt: Attempt;
  /** What says that it is for a medal. */
  children: ComponentChildren;
}

/** What the night's own medal asks for, and how it is going. */
export function FeatLine({ attempt, children }: Props): JSX.Element {
  const [aim, figure] = describeAttempt(useApp().t, attempt);
  return (
    <p class="feat-line">
      {children} {aim} <small>{figure}</small>
    </p>
  );
}

/** That line on the maze's outer wall: as the night begins, and whenever the feat comes nearer or is lost. */
export function FeatNews({ session }: { session: Session }): JSX.Element {
  const [attempt, setAttempt] = useState(session.attempt);
  useLayoutEffect(() => {
    let [last, until] = [{ night: 0, share: 0 }, 0];
    return session.observe(({ night, tick }) => {
      const now = session.attempt;
      if (!now) return;
      if (night !== last.night) until = tick + SHOWN_TICKS.atDusk;
      else if (now.share !== last.share) until = Math.max(until, tick + SHOWN_TICKS.onNews);
      last = { night, share: now.share };
      setAttempt(tick < until ? now : undefined);
    });
  }, [session]);
  return (
    <div class="feat-news">
      {attempt && (
        <FeatLine attempt={attempt}>
          <MedalFigure medal="feat" isEarned={attempt.isDone} />
        </FeatLine>
      )}
    </div>
  );
}
