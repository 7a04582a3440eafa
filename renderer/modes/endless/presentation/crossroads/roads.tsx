/** The roads on: for each, where it leads, what it will cost and what it will pay. */
import type { JSX } from 'preact';
import type { Drawing } from '../../../../art/library';
import { SAVED_WISP } from '../../../../art/tiles';
import type { Maze } from '../../../../maze/maze';
import { countOf, handOf, numbersOf } from '../../../../mechanics/cards/deck';
import { CardFigure, KindBadge } from '../../../../mechanics/cards/presentation/card-face';
import { wordsOf } from '../../../../mechanics/cards/presentation/words';
import type { Reward, Road } from '../../../../mechanics/crossroads/state';
import { useApp } from '../../../../ui/app-context';
import { Figure, GhostFigure, HeroFigure } from '../../../../ui/widgets/figure';
import { Icon } from '../../../../ui/widgets/icon';
import { MazeCanvas } from '../../../../ui/widgets/maze-canvas';
import { emblemOf, errandName } from '../road-figure';
import { SetPips } from './sets';
import { Spot, useChoices, useTable } from './table';

const DANGERS = [1, 2, 3] as const;
export type Danger = (typeof DANGERS)[number];
const skull = (isLit: boolean): Drawing[] => [
  { art: 'crossroads/skull', colour: isLit ? '#ff7d8c' : '#3a2c5e' },
];

/** `towns` are in the order of the roads. */
export function Roads({ towns }: { towns: readonly Maze[] }): JSX.Element {
  const { t } = useApp();
  return (
    <div class="offer">
      {useChoices('road').map((choice, place) => {
        const { road } = choice;
        return (
          <Spot key={road.place} class="ware" subject={choice} isFirst={!place}>
            <span class="road" data-place={road.place}>
              <span class="view" aria-hidden="true">
                <MazeCanvas maze={towns[place]!} label={t(`theme.${road.place}`)} />
              </span>
              <span class={`errand ${road.errand}`}>
                <Figure layers={emblemOf(road)} />
                <b>{t(`theme.${road.place}`)}</b> <span>{errandName(t, road)}</span>
              </span>
              <Dangers road={road} />
              <Rewards reward={road.reward} />
            </span>
          </Spot>
        );
      })}
    </div>
  );
}

function Dangers({ road: { danger, stalker, hardship } }: { road: Road }): JSX.Element {
  const { t } = useApp();
  const { cards } = useTable();
  return (
    <span class="terms danger">
      <span class="term">
        <span class="skulls" role="img" aria-label={t('endless.danger', { danger })}>
          {DANGERS.map((it) => (
            <Figure layers={skull(it <= danger)} />
          ))}
        </span>
        <b>{t(`endless.danger.${danger as Danger}`)}</b>
        {stalker && (
          <span class="stalker">
            <GhostFigure name={stalker} /> {t(`ghost.${stalker}`)}
          </span>
        )}
      </span>
      {hardship && (
        <span class="term hardship">
          <CardFigure name={hardship} />
          <span>
            <b>{t(`card.${hardship}`)}</b> {wordsOf(t, hardship, numbersOf(cards, hardship))}
          </span>
        </span>
      )}
    </span>
  );
}

function Rewards({ reward }: { reward: Reward }): JSX.Element {
  const { t } = useApp();
  const { kind, isPolished, improvements, hasPedlar } = reward;
  const held = kind ? countOf(handOf(useTable().cards), kind) : 0;
  return (
    <span class="terms rewards">
      <span class={`term suit ${held > 0 ? 'collected' : ''}`}>
        {kind && <KindBadge kind={kind} />}
        {kind && held > 0 ? (
          <>
            <b>{t('endless.collected', { held })}</b> <SetPips kind={kind} />
          </>
        ) : (
          t(kind ? 'endless.cards' : 'endless.anyCards')
        )}
      </span>
      <span class="extras">
        {isPolished && (
          <span class="term">
            <Icon name="up" /> {t('endless.polished')}
          </span>
        )}
        {improvements && (
          <span class="term">
            <Icon name="up" /> {t('endless.improvements', { count: improvements })}
          </span>
        )}
        <Payment reward={reward} />
        {hasPedlar && (
          <span class="term">
            <Figure layers={[{ art: 'crossroads/pedlar' }]} /> {t('endless.shop')}
          </span>
        )}
      </span>
    </span>
  );
}

/** The part of a reward that is paid as the night is cleared. */
export function Payment({ reward: { lives, wisps } }: { reward: Reward }): JSX.Element {
  const { t } = useApp();
  return (
    <>
      {!!lives && (
        <span class="term">
          <HeroFigure mouth={0} /> {t('endless.lives', { count: lives })}
        </span>
      )}
      {!!wisps && (
        <span class="term">
          <Figure layers={SAVED_WISP} /> +{t('endless.wisps', { count: wisps })}
        </span>
      )}
    </>
  );
}
