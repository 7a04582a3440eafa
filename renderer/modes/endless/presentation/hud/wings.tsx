/** In the margins on either side of the maze. */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { shareCharged } from '../../../../mechanics/cards/boons';
import { HAND } from '../../../../mechanics/cards/cards';
import {
  heldIn,
  inPlay,
  isBoon,
  levelOf,
  numbersOf,
  type CardName,
} from '../../../../mechanics/cards/deck';
import { areAsleep } from '../../../../mechanics/cards/playing';
import { CardFigure } from '../../../../mechanics/cards/presentation/card-face';
import { wordsOf } from '../../../../mechanics/cards/presentation/words';
import { stakesOf } from '../../../../mechanics/cards/stakes';
import { EARNED_LIVES, nextLifeAt } from '../../../../mechanics/earned-lives/earned-lives';
import { PURSE, wispsInPurse } from '../../../../mechanics/purse/purse';
import type { LiveGame } from '../../../../play/live-game';
import { seconds } from '../../../../rules/units';
import { useApp } from '../../../../ui/app-context';
import { Figure, HeroFigure } from '../../../../ui/widgets/figure';
import { useGameValue } from '../../../../ui/widgets/use-game-value';
import { holdingsOf } from '../holdings';
import { PURSE_ART } from '../showings';

/** Long enough that a card which acts over and over stays lit, and does not flicker. */
const STIR_TICKS = seconds(0.5);
/** A meter is drawn again only for a whole one of these. */
const METER_STEPS = 40;

export function CardsInPlay({ live }: { live: LiveGame }): JSX.Element {
  const { t } = useApp();
  const isAsleep = useGameValue(live, (game) => areAsleep(HAND.of(game)));
  // A replay shows the hand change between two nights.
  useGameValue(live, (game) => game.phase === 'cleared' && HAND.of(game).state.hand.join());
  const cards = HAND.of(live.game);
  const { own, treats, emptySlots, curses, isCrowded } = holdingsOf(cards);
  const stakes = stakesOf(cards) / 100;
  const item = (name: CardName) => (
    <li key={name}>
      <CardInPlay live={live} name={name} />
    </li>
  );
  return (
    <div class={`in-play ${isCrowded ? 'crowded' : ''} ${isAsleep ? 'asleep' : ''}`}>
      <ul class="slots" aria-label={t('endless.hand')}>
        {treats.map(item)}
        {Array.from({ length: emptySlots }, () => (
          <li class="empty-slot" aria-hidden="true" />
        ))}
      </ul>
      {inPlay(cards)
        .filter(isBoon)
        .map((name) => (
          <Boon key={name} live={live} name={name} />
        ))}
      <ul class="others">{[...own, ...curses].map(item)}</ul>
      {stakes > 1 && (
        <b class="note stakes">
          <span class="unseen">{t('endless.stakes')}</span>×{t('number', { value: stakes })}
        </b>
      )}
      {isAsleep && <b class="note">{t('endless.asleep')}</b>}
    </div>
  );
}

function CardInPlay({ live, name }: { live: LiveGame; name: CardName }): JSX.Element {
  const { t } = useApp();
  const actedAt = useRef(-Infinity);
  const stirs = useGameValue(live, ({ tick, events }) => {
    if (events.some((it) => it.type === 'card-acted' && it.card === name)) actedAt.current = tick;
    return tick >= actedAt.current && tick < actedAt.current + STIR_TICKS;
  });
  const level = useGameValue(live, (game) => levelOf(HAND.of(game), name));
  const words = wordsOf(t, name, numbersOf(HAND.of(live.game), name));
  return (
    <span
      class="card-in-play"
      data-stirs={stirs || undefined}
      title={`${t(`card.${name}`)}\n${words}`}
    >
      <CardFigure name={name} level={level} />
      <span class="unseen">{t(`card.${name}`)}</span>
    </span>
  );
}

/** Its meter stays full for as long as everyone has the shield. */
function Boon({ live, name }: { live: LiveGame; name: CardName }): JSX.Element {
  const { t } = useApp();
  const steps = useGameValue(live, (game) => {
    if (game.heroes.every(({ isTough }) => isTough)) return METER_STEPS;
    const held = heldIn(HAND.of(game), name);
    return held ? Math.floor(shareCharged(held) * METER_STEPS) : 0;
  });
  return (
    <div class="boon" data-full={steps === METER_STEPS || undefined}>
      <CardInPlay live={live} name={name} />
      <span
        class="charge"
        style={{ '--full': steps / METER_STEPS }}
        role="meter"
        aria-label={t(`card.${name}`)}
        aria-valuemax={METER_STEPS}
        aria-valuenow={steps}
      />
    </div>
  );
}

export function Tonight({ live, hardship }: { live: LiveGame; hardship?: CardName }): JSX.Element {
  const { t } = useApp();
  const wisps = useGameValue(live, wispsInPurse);
  const banked = useGameValue(live, (game) => PURSE.in(game)?.state.tonight ?? 0);
  const most = useGameValue(live, (game) => PURSE.in(game)?.tuning.mostANight ?? 1);
  const isFull = banked >= most;
  const score = useGameValue(live, (game) => {
    const lives = EARNED_LIVES.in(game);
    return (lives && nextLifeAt(lives)) ?? null;
  });
  return (
    <div class="tonight">
      {hardship && (
        <div class="note hardship">
          <CardInPlay live={live} name={hardship} />
          <small>{t('endless.tonight')}</small>
        </div>
      )}
      {score !== null && (
        <div class="note" role="img" aria-label={t('endless.help.life', { score })}>
          <span>
            +<HeroFigure look={live.dressing.looks[0]} mouth={0} />
          </span>
          <small>{t('endless.lifeAt', { score })}</small>
        </div>
      )}
      <div class="note purse" data-full={isFull || undefined}>
        <span role="img" aria-label={t('endless.purse', { count: wisps })}>
          <Figure layers={PURSE_ART} /> <b>{t('number', { value: wisps })}</b>
        </span>
        <span class="charge" style={{ '--full': banked / Math.max(1, most) }} />
        {!isFull && <small>{t('endless.purseRoom', { banked, most })}</small>}
        <small role="status">{isFull && t('endless.purseFull')}</small>
      </div>
    </div>
  );
}
