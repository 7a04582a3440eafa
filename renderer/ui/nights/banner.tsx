import type { JSX } from 'preact';
import type { LiveGame } from '../../play/live-game';
import { STEPS_PER_TILE } from '../../rules/units';
import { useApp } from '../app-context';
import { mazeName } from '../maze-name';
import { useGameValue } from '../widgets/use-game-value';

interface Props {
  live: LiveGame;
  /** In place of the maze's name, and of the usual words for the night's start and end. */
  title?: string;
  opening?: string;
  ending?: string;
}

/** The words across the maze while it waits. Screen readers are told them too. */
export function Banner({ live, title, opening, ending }: Props): JSX.Element {
  const { t } = useApp();
  const phase = useGameValue(live, (game) =>
    game.phase === 'ready' || game.phase === 'cleared' ? game.phase : null,
  );
  const { board, plan, heroes } = live.game;
  // Never over the hero, whom the player is looking for.
  const isHeroHigh = heroes[0]!.y / STEPS_PER_TILE < board.maze.height * 0.45;
  return (
    <div class={`banner ${isHeroHigh ? 'low' : ''}`} role="status">
      {phase && (
        <p key={phase}>
          <small>{title ?? mazeName(t, plan.maze)}</small>{' '}
          <strong>{(phase === 'cleared' ? ending : opening) ?? t(`game.${phase}`)}</strong>
        </p>
      )}
    </div>
  );
}
