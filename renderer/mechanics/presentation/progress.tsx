/** How an objective shows in the HUD: as so many out of so many, or as a way to the gate. */
import type { JSX } from 'preact';
import type { Drawing } from '../../art/library';
import type { LiveGame } from '../../play/live-game';
import type { Active } from '../../rules/world';
import { Figure } from '../../ui/widgets/figure';
import { useGameValue } from '../../ui/widgets/use-game-value';
import { OPEN_GATE } from '../gate/presentation/figure';
import './progress.css';
import type { Showing } from './showing';

/** 0 in the moment between two nights, when the mechanic may be off. */
export function useMeasure<T, S>(
  live: LiveGame,
  mechanic: Showing<T, S>['mechanic'],
  measure: (self: Active<T, S>) => number,
): number {
  return useGameValue(live, (world) => {
    const self = mechanic.in(world);
    return self ? measure(self) : 0;
  });
}

interface Props {
  art: readonly Drawing[];
  label: string;
}

export function Count({ art, label, done, of }: Props & { done: number; of: number }): JSX.Element {
  return (
    <span class="tally objective" role="img" aria-label={label}>
      <Figure layers={art} /> <b>{`${done}/${of}`}</b>
    </span>
  );
}

/** `art` is so many `percent` of the way along, and the way is `lost` up to there. */
export function Way({
  art,
  label,
  percent,
  lost = 0,
}: Props & { percent: number; lost?: number }): JSX.Element {
  return (
    <span class="tally objective" role="img" aria-label={label}>
      <span class="way" style={{ '--done': `${percent}%`, '--lost': `${lost}%` }}>
        <Figure layers={art} />
      </span>
      <Figure layers={OPEN_GATE} />
    </span>
  );
}
