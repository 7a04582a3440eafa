import type { ComponentChildren, JSX } from 'preact';
import { drawingOfGood } from './countryside';
import type { Good } from '../rules/kinds';
import { useApp } from '../../../ui/app-context';
import { Figure } from '../../../ui/widgets/figure';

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
