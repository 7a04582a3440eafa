import type { JSX } from 'preact';
import { MEDALS_A_NIGHT, slotOf } from '../../../../contract/medals';
import type { Point } from '../../../../maze/maze';
import { useApp } from '../../../../ui/app-context';
import { Button } from '../../../../ui/widgets/button';
import { Figure } from '../../../../ui/widgets/figure';
import { describeBest, type Entry } from './entries';
import { STOPS } from './road';

/** The style that puts something at a point of the chart. */
export const placedAt = ({ x, y }: Point): Record<string, number> => ({ '--x': x, '--y': y });

interface Props {
  entry: Entry;
  /** The hero stands at it. */
  isNext: boolean;
  onFocus(): void;
  onPick(): void;
}

/** Its name says all that the card does, so a screen reader need not leave the road. */
export function Stop({ entry, isNext, onFocus, onPick }: Props): JSX.Element {
  const { t } = useApp();
  const { night, name, state, isKeepers, emblem, objective, medals } = entry;
  const filled = medals.filter((it) => it.isEarned).map(({ medal }) => slotOf(medal));
  const words = [
    t('game.night', { night }),
    name,
    t(`map.${state}`),
    objective,
    ...describeBest(t, entry),
    ...medals.map(({ aim, isEarned }) => `${t(isEarned ? 'medal.earned' : 'map.toEarn')} ${aim}`),
  ];
  return (
    <li
      class={`${state} ${isKeepers ? 'keepers' : ''}`}
      style={placedAt(STOPS[night - 1]!)}
      data-night={night}
      onFocusIn={onFocus}
    >
      <Button class="stop" isFirst={isNext} isLocked={state === 'locked'} onPick={onPick}>
        <span class="unseen">{words.join(', ')}</span>
        <Figure layers={emblem} />
      </Button>
      <b aria-hidden="true">{night}</b>
      {state === 'cleared' && (
        <span class="pips">
          {Array.from({ length: MEDALS_A_NIGHT }, (_, slot) => (
            <i class={filled.includes(slot) ? 'earned' : ''} />
          ))}
        </span>
      )}
    </li>
  );
}
