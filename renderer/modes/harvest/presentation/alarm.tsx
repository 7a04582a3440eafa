import type { JSX } from 'preact';
import type { LiveGame } from '../../../play/live-game';
import { TICKS_PER_SECOND } from '../../../rules/units';
import type { TextKey } from '../../../text/text-key';
import { useApp } from '../../../ui/app-context';
import { raidersOf } from '../rules/raids';
import type { Harvest } from '../rules/state';
import { useHarvest } from './use-harvest';

/** `null` while all is quiet. */
function alarmOf(game: Harvest): { kind: 'finale' | 'warning' | 'raid'; value: number } | null {
  const { raid, finale, clock } = game;
  if (finale) return { kind: 'finale', value: finale.blaze };
  if (!raid) return null;
  if (raid.rifts.length === 0) return { kind: 'raid', value: raidersOf(game).length };
  return { kind: 'warning', value: Math.ceil((raid.strikesAt - clock) / TICKS_PER_SECOND) };
}

/** A raid's countdown, then its strength; in the finale, how far the fire has caught. */
export function Alarm({ live }: { live: LiveGame }): JSX.Element | null {
  const { t } = useApp();
  const alarm = alarmOf(useHarvest(live, (game) => Object.values(alarmOf(game) ?? {})));
  if (!alarm) return null;
  const { kind, value } = alarm;
  const advice: TextKey = `alarm.${kind}.advice`;
  return (
    <div class={`plate alarm ${kind}`}>
      <strong>{t(`alarm.${kind}`, { amount: value })}</strong>
      <span role="status">{t(advice)}</span>
    </div>
  );
}
