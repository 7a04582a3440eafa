/** Along the top: the lives, how far the run has come, and the purse. */
import type { JSX } from 'preact';
import { CROSSROADS } from '../../../../mechanics/crossroads/crossroads';
import { PURSE } from '../../../../mechanics/purse/purse';
import { useApp } from '../../../../ui/app-context';
import { Figure, HeroFigure } from '../../../../ui/widgets/figure';
import { nightsUpTo } from '../../../nights-mode';
import { actOf, isKeepersNight, LAST_NIGHT, NIGHTS_AN_ACT } from '../../acts';
import { RoadFigure } from '../road-figure';
import { PURSE_ART } from '../showings';
import { useTable } from './table';

const KEEPER_AHEAD = [{ art: 'crossroads/skull', colour: '#c3b6e8' }];

export function Standing(): JSX.Element {
  const { t } = useApp();
  const { game } = useTable();
  const { lives, heroes } = game;
  const wisps = PURSE.in(game)?.state.wisps;
  return (
    <div class="run-standing">
      <span class="means" role="img" aria-label={t('hud.lives', { count: lives })}>
        <HeroFigure seat={heroes[0]!.seat} mouth={0} /> <b key={lives}>×{lives}</b>
      </span>
      <Track />
      {wisps !== undefined && (
        <span class="means" role="img" aria-label={t('endless.purse', { count: wisps })}>
          <Figure layers={PURSE_ART} /> <b key={wisps}>{t('number', { value: wisps })}</b>
        </span>
      )}
    </div>
  );
}

/** As many acts as win a run: those that the coming night is among. */
function Track(): JSX.Element {
  const { t } = useApp();
  const { game } = useTable();
  const next = game.night + 1;
  const path = CROSSROADS.in(game)?.state.path ?? [];
  const before = game.night - (game.night % LAST_NIGHT);
  const acts = nightsUpTo(actOf(LAST_NIGHT)).map((it) => actOf(before) + it);

  function stoneAt(night: number): JSX.Element {
    const road = path.findLast((it) => it.night === night);
    const when = night < next ? 'past' : night === next ? 'next' : '';
    return (
      <span class={`stone ${when} ${isKeepersNight(night) ? 'lair' : ''}`}>
        {road ? (
          <RoadFigure road={road} />
        ) : (
          <i>
            {isKeepersNight(night) ? <Figure layers={KEEPER_AHEAD} /> : night === next && night}
          </i>
        )}
      </span>
    );
  }

  return (
    <div
      class="run-track"
      role="img"
      aria-label={t('endless.next', { act: actOf(next), night: next })}
    >
      {acts.map((act) => (
        <span class={`act ${act === actOf(next) ? 'present' : ''}`}>
          <small>{t('endless.act', { act })}</small>
          {nightsUpTo(NIGHTS_AN_ACT).map((it) => stoneAt((act - 1) * NIGHTS_AN_ACT + it))}
        </span>
      ))}
    </div>
  );
}
