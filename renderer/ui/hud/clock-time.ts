import { TICKS_PER_SECOND, type Ticks } from '../../rules/units';

/** Minutes and seconds. */
export function clockTime(ticks: Ticks): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
