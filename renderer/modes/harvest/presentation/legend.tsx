import type { JSX } from 'preact';
import { useApp } from '../../../ui/app-context';
import { SYMBOLS } from './view/map';

/** What the map's symbols mean. */
export function Legend({ of }: { of: readonly (keyof typeof SYMBOLS)[] }): JSX.Element {
  const { t } = useApp();
  return (
    <ul class="legend">
      {of.map((name) => (
        <li key={name}>
          <svg viewBox="-5 -6 10 11" aria-hidden="true">
            <path d={SYMBOLS[name].shape} fill={SYMBOLS[name].colour} />
          </svg>
          {t(`legend.${name}`)}
        </li>
      ))}
    </ul>
  );
}
