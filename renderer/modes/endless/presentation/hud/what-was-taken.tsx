/** A replay goes through the picks in a few ticks, so as the next night begins it says what they were. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { HAND } from '../../../../mechanics/cards/cards';
import type { CardName } from '../../../../mechanics/cards/deck';
import { CardFigure } from '../../../../mechanics/cards/presentation/card-face';
import type { LiveGame } from '../../../../play/live-game';
import type { GameEvent } from '../../../../rules/events';
import { seconds, type Ticks } from '../../../../rules/units';
import type { World } from '../../../../rules/world';
import { useApp } from '../../../../ui/app-context';
import { useGameValue } from '../../../../ui/widgets/use-game-value';

const SHOWN_TICKS = seconds(4);

export const sinceDusk = (game: World): Ticks => game.clock - HAND.of(game).state.duskAt;

interface Deed {
  did: 'taken' | 'improved' | 'dropped' | 'life' | 'wisps';
  card?: CardName;
}

function deedsIn(event: GameEvent): Deed[] {
  if (event.type === 'card-taken') return [{ did: 'taken', card: event.card as CardName }];
  if (event.type !== 'choice-made') return [];
  const { choice } = event;
  if (choice.type === 'improve') return [{ did: 'improved', card: choice.card }];
  if (choice.type === 'give-up') return [{ did: 'dropped', card: choice.card }];
  if (choice.type === 'pass') return choice.wisps > 0 ? [{ did: 'wisps' }] : [];
  return choice.type === 'life' ? [{ did: 'life' }] : [];
}

export function WhatWasTaken({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  // By tick, so that a stretch which is watched twice is told once.
  const [seen] = useState(() => new Map<Ticks, { before: number; deeds: Deed[] }>());
  useLayoutEffect(
    () =>
      live.observe(({ events, tick, night, phase }) => {
        const deeds = events.flatMap(deedsIn);
        if (deeds.length > 0)
          seen.set(tick, { before: night + Number(phase === 'cleared'), deeds });
      }),
    [live],
  );
  const night = useGameValue(live, (game) => (sinceDusk(game) < SHOWN_TICKS ? game.night : null));
  const deeds = [...seen.values()].flatMap((it) => (it.before === night ? it.deeds : []));
  return (
    <div class="tutor introduction what-was-taken" role="status">
      {deeds.length > 0 && (
        <p key={night}>
          {deeds.map(({ did, card }) => (
            <span>
              {card && <CardFigure name={card} />}
              {t(`endless.took.${did}`, { card: card ? t(`card.${card}`) : '' })}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}
