import type { JSX } from 'preact';
import { PLAYER_COLOURS, playerGhostLayers } from '../../../art/cast';
import type { Seat } from '../../../rules/command';
import { Figure } from '../../../ui/widgets/figure';

export function colourOf(seat: Seat): { '--player': string } {
  return { '--player': PLAYER_COLOURS[seat]! };
}

export function PlayerGhost({ seat }: { seat: Seat }): JSX.Element {
  return <Figure layers={playerGhostLayers(seat, 'bold', 0)} />;
}
