import type { JSX } from 'preact';
import type { Medal } from '../../contract/medals';
import { Figure } from '../widgets/figure';

/** One that has not been earned is a dark shape, so that it does not differ by colour alone. */
export function MedalFigure({ medal, isEarned }: { medal: Medal; isEarned: boolean }): JSX.Element {
  return (
    <span class={`medal ${isEarned ? 'earned' : ''}`}>
      <Figure layers={[{ art: `medals/${medal}` }]} />
    </span>
  );
}
