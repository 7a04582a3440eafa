import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Session } from '../../../play/session';
import { TICKS_PER_SECOND } from '../../../rules/units';
import { useApp } from '../../../ui/app-context';
import { Button } from '../../../ui/widgets/button';
import { Figure } from '../../../ui/widgets/figure';
import { Prompt } from '../../../ui/widgets/prompt';
import { Screen } from '../../../ui/widgets/screen';
import { PAIRS, type CardName } from '../rules/cards/deck';
import { offerTo, PICKS } from '../rules/hand';
import { restOf } from '../rules/special';
import type { Endless } from '../rules/state';
import { Hand, suitOf } from './hand';
import { placeName } from './overlay';

/** While the cards are being dealt, a press was meant for something else. */
const DEAL_MS = 500;

export function Choice({ session }: { session: Session }): JSX.Element {
  const { t, sound } = useApp();
  const game = session.game as Endless;
  const night = game.night + 1;
  const [{ dealtAt, next }] = useState(() => ({
    dealtAt: performance.now() + DEAL_MS,
    next: game.course.plan(night).maze,
  }));
  const isDealing = (): boolean => performance.now() < dealtAt;
  const pause = (): void => session.flow.pause();
  useEffect(() => sound.play('cards-dealt'), []);

  return (
    <Screen label={t('endless.choose')} class="menu choosing" onBack={pause} shortcuts={{ pause }}>
      <h1>{t('endless.choose')}</h1>
      <p class="next">{t('endless.next', { night, place: placeName(t, next) })}</p>
      <div class="offer" onClickCapture={(event) => isDealing() && event.stopPropagation()}>
        {offerTo(game).map((name, place) => (
          <Button
            key={name}
            class={`item playing-card ${suitOf(name)}`}
            onPick={() => session.choose(PICKS[place]!)}
          >
            <CardFace game={game} name={name} />
          </Button>
        ))}
      </div>
      <Hand game={game} />
      <p class="prompts">
        <Prompt control="confirm">{t('endless.take')}</Prompt>
        <span class="clickable" onClick={pause}>
          <Prompt control="pause">{t('control.pause')}</Prompt>
        </span>
      </p>
    </Screen>
  );
}

function CardFace({ game, name }: { game: Endless; name: CardName }): JSX.Element {
  const { t } = useApp();
  const { pays, restTicks } = game.plan.cards[name];
  const partner = PAIRS.flatMap((pair) => (pair.includes(name) ? pair : [])).find((it) =>
    game.hand.includes(it),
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
            {t('endless.rests', { seconds: Math.max(restTicks, restOf(game)) / TICKS_PER_SECOND })}
          </Prompt>
        )}
      </span>
    </>
  );
}
