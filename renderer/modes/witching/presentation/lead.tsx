import type { JSX } from 'preact';
import { MIDNIGHT } from '../../../mechanics/midnight/midnight';
import type { LiveGame } from '../../../play/live-game';
import { Session } from '../../../play/session';
import { useApp } from '../../../ui/app-context';
import { Icon } from '../../../ui/widgets/icon';
import { useGameValue } from '../../../ui/widgets/use-game-value';
import { leadOver, pacerOf, type Pacer } from './pacer';
import './results.css';

/** How far ahead of their best run the player is, or of their rival. */
export function Lead({ live }: { live: LiveGame }): JSX.Element | null {
  const { store } = useApp();
  const pacer = live instanceof Session ? pacerOf(store, live) : null;
  return pacer && <RunningLead live={live} pacer={pacer} />;
}

function RunningLead({ live, pacer }: { live: LiveGame; pacer: Pacer }): JSX.Element {
  const points = useGameValue(live, (game) => leadOver(pacer, MIDNIGHT.of(game).state.splits));
  return <Margin points={points} over={pacer.who} />;
}

/** An arrow and a sign, so that it does not rest on colour. */
export function Margin({ points, over }: { points: number; over: Pacer['who'] }): JSX.Element {
  const { t } = useApp();
  const side = points > 0 ? 'ahead' : points < 0 ? 'behind' : 'level';
  return (
    <span class={`tally lead ${side}`}>
      <small>{t(`lead.${over}`)}</small>{' '}
      <b>
        {points !== 0 && <Icon name={points > 0 ? 'up' : 'down'} />}
        {t(`lead.${side}`, { points: Math.abs(points) })}
      </b>
    </span>
  );
}
