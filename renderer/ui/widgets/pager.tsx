import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useApp } from '../app-context';
import { Stepper } from './stepper';

/** One page of a long list, and the control that turns it, if there is more than one. */
export function usePages<T>(
  items: readonly T[],
  perPage: number,
  label?: string,
  firstShown = 0,
): [T[], JSX.Element | null] {
  const { t } = useApp();
  const pages = [...Array(Math.ceil(items.length / perPage)).keys()];
  const [wanted, setPage] = useState(Math.floor(firstShown / perPage));
  const page = Math.max(0, Math.min(wanted, pages.length - 1));
  const describe = (index: number): string => `${index + 1} / ${pages.length}`;
  return [
    items.slice(page * perPage, (page + 1) * perPage),
    pages.length > 1 ? (
      <Stepper<number>
        label={label ?? t('menu.page')}
        value={page}
        options={pages}
        describe={describe}
        onChange={setPage}
      />
    ) : null,
  ];
}
