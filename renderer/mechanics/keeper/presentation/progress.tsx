import type { JSX } from 'preact';
import { KEEPER_PORTRAITS, type KeeperFigure } from '../../../art/keepers';
import type { LiveGame } from '../../../play/live-game';
import type { World } from '../../../rules/world';
import { useApp } from '../../../ui/app-context';
import { Figure } from '../../../ui/widgets/figure';
import { useGameValue } from '../../../ui/widgets/use-game-value';
import { KEEPER } from '../keeper';
import { woundsNeeded } from '../wounds';
import { notchesOf, type Notch } from './strength';
import './progress.css';

/** In the HUD's units. A party's keeper has more notches in the same room. */
const WIDTH = 3.9;

function partsIn(world: World): Notch[][] {
  const keeper = KEEPER.in(world);
  return keeper ? notchesOf(keeper, woundsNeeded) : [];
}

export function Strength({ live, figure }: { live: LiveGame; figure: KeeperFigure }): JSX.Element {
  const { t } = useApp();
  useGameValue(live, (world) => partsIn(world).join());
  const parts = partsIn(live.game);
  const count = parts.flat().filter((notch) => notch !== 'lost').length;
  const notchWidth = WIDTH / parts.flat().length;
  const label = t('hud.keeper', { name: t(`keeper.${figure}`), count });
  return (
    <span class="tally strength" role="img" aria-label={label}>
      <Figure layers={KEEPER_PORTRAITS[figure]} />
      {parts.map((part) => (
        <span class="phase" style={{ width: `calc(var(--unit) * ${notchWidth * part.length})` }}>
          {part.map((notch) => (
            <i class={notch} />
          ))}
        </span>
      ))}
    </span>
  );
}
