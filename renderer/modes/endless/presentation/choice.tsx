import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { HAND } from '../../../mechanics/cards/cards';
import { handOf, holding, PAIRS, type CardName } from '../../../mechanics/cards/deck';
import { offerTo, PICKS } from '../../../mechanics/cards/hand';
import { restOf } from '../../../mechanics/cards/special';
import type { Cards } from '../../../mechanics/cards/state';
import type { Session } from '../../../play/session';
import type { Nights } from '../../../rules/nights';
import { TICKS_PER_SECOND } from '../../../rules/units';
import { useApp } from '../../../ui/app-context';
import { Button } from '../../../ui/widgets/button';
import { Figure } from '../../../ui/widgets/figure';
import { Prompt } from '../../../ui/widgets/prompt';
import { Screen } from '../../../ui/widgets/screen';
import { Hand, suitOf } from './hand';
import { placeName } from './overlay';

/** While the cards are being dealt, a press was meant for something else. */
const DEAL_MS = 500;

export function Choice({ session }: { session: Session }): JSX.Element {
  const { t, sound } = useApp();
  const game = session.game as Nights;
  const cards = HAND.of(game);
  const night = game.night + 1;
  const [{ dealtAt, next }] = useState(() => ({
    dealtAt: performance.now() + DEAL_MS,
    next: game.course.plan(night, game).maze,
  }));
  const isDealing = (): boolean => performance.now() < dealtAt;
  const pause = (): void => session.flow.pause();
  useEffect(() => sound.play('cards-dealt'), []);

  return (
    <Screen label={t('endless.choose')} class="menu choosing" onBack={pause} shortcuts={{ pause }}>
      <h1>{t('endless.choose')}</h1>
      <p class="next">{t('endless.next', { night, place: placeName(t, next) })}</p>
      <div class="offer" onClickCapture={(event) => isDealing() && event.stopPropagation()}>
        {offerTo(cards).map((name, place) => (
          <Button
            key={name}
            class={`item playing-card ${suitOf(name)}`}
            onPick={() => session.choose(PICKS[place]!)}
          >
            <CardFace cards={cards} name={name} />
          </Button>
        ))}
      </div>
      <Hand cards={cards} />
      <p class="prompts">
        <Prompt control="confirm">{t('endless.take')}</Prompt>
        <span class="clickable" onClick={pause}>
          <Prompt control="pause">{t('control.pause')}</Prompt>
        </span>
      </p>
    </Screen>
  );
}

function CardFace({ cards, name }: { cards: Cards; name: CardName }): JSX.Element {
  const { t } = useApp();
  const { pays, restTicks } = holding(cards, name).numbers;
  const partner = PAIRS.flatMap((pair) => (pair.includes(name) ? pair : [])).find((it) =>
    handOf(cards).includes(it),
  );
  return (
    <>
      <span class="suit">{t(`suit.${suitOf(name)}`)}</span>
      <Figure layers={[{ art: `cards/${name}` }]} />
      <b>{t(`card.${name}`)}</b>
      <span class="does">{t(`card.${name}.does`)}</span>
      <span class="terms">
        {partner && <em>{t('endless.pairs', { card: t(`card.${partner}`) })}</em>}
        {pays && <em>{t('endless.pays', { percent: pays })}</em>}
        {restTicks && (
          <Prompt control="extra">
            {t('endless.rests', { seconds: Math.max(restTicks, restOf(cards)) / TICKS_PER_SECOND })}
          </Prompt>
        )}
      </span>
    </>
  );
}
