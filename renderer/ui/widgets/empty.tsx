import type { JSX } from 'preact';
import { RESTING_FIGURES } from '../../art/tiles';
import { TILE } from '../../maze/maze';
import { Figure } from './figure';

/** In place of a list that has nothing in it. */
export function Empty({ children }: { children: string }): JSX.Element {
  return (
    <p class="empty">
      <Figure layers={RESTING_FIGURES[TILE.wisp]!} /> {children}
    </p>
  );
}
