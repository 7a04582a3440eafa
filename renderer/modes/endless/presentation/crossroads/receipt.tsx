/** Beside the prize: what the night came to, and what its road paid. */
import type { JSX } from 'preact';
import { CROSSROADS } from '../../../../mechanics/crossroads/crossroads';
import { PURSE } from '../../../../mechanics/purse/purse';
import { livesLostTonight } from '../../../../mechanics/sated/sated';
import { useApp } from '../../../../ui/app-context';
import { Payment } from './roads';
import { useTable } from './table';

export function Receipt(): JSX.Element | null {
  const { t } = useApp();
  const { game } = useTable();
  const reward = CROSSROADS.in(game)?.tuning.road.reward;
  if (!reward) return null;
  const { state, tuning } = PURSE.of(game);
  const lost = livesLostTonight(game);
  return (
    <div class="receipt">
      <p>{t('endless.banked', { count: state.tonight, most: tuning.mostANight })}</p>
      <p class="besides">
        {lost > 0 && <b class="lost">{t('endless.lost', { count: lost })}</b>}
        {Boolean(reward.lives || reward.wisps) && (
          <>
            {t('endless.paid')} <Payment reward={reward} />
          </>
        )}
      </p>
    </div>
  );
}
