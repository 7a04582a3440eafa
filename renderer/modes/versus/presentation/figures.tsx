import type { JSX } from 'preact';
import { PLAYER_COLOURS, playerGhostLayers } from '../../../art/cast';
import type { Drawing } from '../../../art/library';
import type { Seat } from '../../../rules/command';
import { Figure } from '../../../ui/widgets/figure';

/** Worn by whoever is being helped. */
export const WINGS: Drawing = { art: 'versus/wings' };

export function colourOf(seat: Seat): { '--player': string } {
  return { '--player': PLAYER_COLOURS[seat]! };
}

export function PlayerGhost({ seat }: { seat: Seat }): JSX.Element {
  return <Figure layers={playerGhostLayers(seat, 'bold', 0)} />;
}
