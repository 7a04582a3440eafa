import type { JSX } from 'preact';
import { describeAttempt, type Attempt } from '../../contract/medals';
import { useApp } from '../app-context';
import { MedalFigure } from './medal';

/** What the night's own medal asks for, and perhaps how it is going. */
export function FeatLine(props: { attempt: Attempt; hasFigure?: boolean }): JSX.Element {
  const [aim, figure] = describeAttempt(useApp().t, props.attempt);
  return (
    <span class="feat-line">
      <MedalFigure medal="feat" isEarned />
      <span>
        {aim} {props.hasFigure && <small>{figure}</small>}
      </span>
    </span>
  );
}
