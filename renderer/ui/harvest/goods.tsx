import type { ComponentChildren, JSX } from 'preact';
import { drawingOfGood } from '../../art/countryside';
import type { Good } from '../../rules/harvest/kinds';
import { useApp } from '../app-context';
import { Figure } from '../widgets/figure';

export function Amount({
  good,
  isShort,
  children,
}: {
  good: Good;
  isShort?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const { t } = useApp();
  return (
    <span class={isShort ? 'amount short' : 'amount'}>
      <Figure layers={[drawingOfGood(good)]} />
      <span class="unseen">{t(`good.${good}`)}</span> <b>{children}</b>
    </span>
  );
}
