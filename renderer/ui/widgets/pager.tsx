import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useApp } from '../app-context';
import { stepRound } from '../step-round';
import { Button } from './button';
import { Icon } from './icon';
import { ControlCaps } from './prompt';
import type { Choice } from './stepper';

interface Props<T> extends Choice<T> {
  /** Previous and Next work it from anywhere on the screen. */
  hasShortcuts?: boolean;
}

/** For a row of buttons, where a stepper would keep left and right from reaching its neighbours. */
export function Pager<T>(props: Props<T>): JSX.Element {
  const { label, value, options, describe, onChange, hasShortcuts } = props;
  const { t, input } = useApp();
  const showsCaps = hasShortcuts && typeof input.lastUsed.value === 'object';
  const arrow = (control: 'previous' | 'next', by: number): JSX.Element => (
    <Button
      label={t(`control.${control}`)}
      shortcut={hasShortcuts ? control : undefined}
      sound="menu-move"
      onPick={() => onChange(stepRound(options, value, by))}
    >
      {showsCaps ? <ControlCaps control={control} /> : <Icon name={by < 0 ? 'left' : 'right'} />}
    </Button>
  );
  return (
    <div class="pager" role="group" aria-label={label}>
      {arrow('previous', -1)}
      <b aria-live="polite">{describe(value)}</b>
      {arrow('next', 1)}
    </div>
  );
}

interface Paging {
  firstShown?: number;
  /** For a screen's lesser list, which leaves Previous and Next to the main one. */
  label?: string;
}

/** One page of a long list, and the control that turns it, if there is more than one. */
export function usePages<T>(
  items: readonly T[],
  perPage: number,
  { firstShown = 0, label }: Paging = {},
): [T[], JSX.Element | null] {
  const { t } = useApp();
  const pages = [...Array(Math.ceil(items.length / perPage)).keys()];
  const [wanted, setPage] = useState(Math.floor(firstShown / perPage));
  const page = Math.max(0, Math.min(wanted, pages.length - 1));
  const describe = (index: number): string => `${index + 1} / ${pages.length}`;
  return [
    items.slice(page * perPage, (page + 1) * perPage),
    pages.length > 1 ? (
      <Pager<number>
        hasShortcuts={label === undefined}
        label={label ?? t('menu.page')}
        value={page}
        options={pages}
        describe={describe}
        onChange={setPage}
      />
    ) : null,
  ];
}
