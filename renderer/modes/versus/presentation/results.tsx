import type { JSX } from 'preact';
import { claimsOf } from '../../../mechanics/turf/claims';
import { TURF } from '../../../mechanics/turf/turf';
import { placingsOf } from '../../../mechanics/tag/standings';
import { afresh } from '../../../play/run';
import { useApp } from '../../../ui/app-context';
import type { Staging } from '../../../ui/presentation';
import { Button } from '../../../ui/widgets/button';
import { HeroFigure } from '../../../ui/widgets/figure';
import { Panel } from '../../../ui/widgets/panel';
import { useTune } from '../../../ui/widgets/use-tune';
import { winsOf } from './evening';
import { colourOf, PlayerGhost } from './figures';

/** From the left, as on any podium: second, first, third and fourth. */
const STANDS_AT = [1, 0, 2, 3];

export function Results({ session, start, leave }: Staging): JSX.Element {
  const { t, screens } = useApp();
  const placings = placingsOf(session.game);
  const turf = TURF.in(session.game);
  useTune('victory');
  return (
    <div style={colourOf(placings[0]!.seat)}>
      <Panel
        title={t('versus.wins', { player: placings[0]!.seat + 1 })}
        class="match-results"
        backLabel={t('versus.toLobby')}
        onBack={leave}
        actions={
          <>
            <Button onPick={() => start(afresh(session.run))}>{t('versus.rematch')}</Button>
            <Button sound="menu-back" onPick={() => screens.returnTo('title')}>
              {t('versus.toTitle')}
            </Button>
          </>
        }
      >
        <ol class="podium">
          {placings.map(({ seat, score, place }, rank) => (
            <li style={{ ...colourOf(seat), '--place': place, order: STANDS_AT[rank] }}>
              {place === 1 ? (
                <HeroFigure seat={seat} mouth={2} eyes="shut" />
              ) : (
                <PlayerGhost seat={seat} />
              )}
              <span class="step">
                <strong>{t('versus.player', { player: seat + 1 })}</strong>
                <span>{t('number', { value: score })}</span>
                {turf && <small>{t('versus.held', { blocks: claimsOf(turf, seat).length })}</small>}
                {session.standIns.skillAt(seat) && <small>{t('versus.pilot')}</small>}
                <b class="badge">{t('versus.place', { place })}</b>
              </span>
            </li>
          ))}
        </ol>
        <p class="evening">
          {t('versus.tally')}
          {placings
            .toSorted((a, b) => a.seat - b.seat)
            .map(({ seat }) => (
              <span style={colourOf(seat)}>
                <span class="badge">{seat + 1}</span> <b>×{winsOf(session, seat)}</b>
              </span>
            ))}
        </p>
      </Panel>
    </div>
  );
}
