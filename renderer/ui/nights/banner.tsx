import type { JSX } from 'preact';
import type { LiveGame } from '../../play/live-game';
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
  const { plan } = live.game;
  return (
    <div class="banner" role="status">
      {phase && (
        <p key={phase}>
          <small>{title ?? mazeName(t, plan.maze)}</small>{' '}
          <strong>{(phase === 'cleared' ? ending : opening) ?? t(`game.${phase}`)}</strong>
        </p>
      )}
    </div>
  );
}
