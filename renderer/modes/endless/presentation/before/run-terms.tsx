/** What a run would be played with: its hero's two cards, and its moon's hardships. */
import type { JSX } from 'preact';
import { levelsOf } from '../../../../mechanics/cards/card';
import { CARDS } from '../../../../mechanics/cards/deck';
import { CardFigure } from '../../../../mechanics/cards/presentation/card-face';
import { wordsOf } from '../../../../mechanics/cards/presentation/words';
import { useApp } from '../../../../ui/app-context';
import { HEROES, type HeroName } from '../../heroes';
import { hardshipsOf } from '../../moons';
import { HeroPortrait } from '../hero-portrait';
import { describeHardship, MoonFigure } from '../moon-figure';

export function HeroTerms(props: { hero: HeroName; isLocked?: boolean }): JSX.Element {
  const { t } = useApp();
  const { hero } = props;
  return (
    <div class="hero-terms">
      <header>
        <HeroPortrait {...props} />
        <div>
          <h2>{t(`hero.${hero}`)}</h2>
          <p>{t(`hero.${hero}.about`)}</p>
        </div>
      </header>
      {(['special', 'rule'] as const).map((suit) => {
        const name = HEROES[hero][suit];
        return (
          <div class="run-term">
            <CardFigure name={name} />
            <p>
              <b>{t(`card.${name}`)}</b> <small>{t(`suit.${suit}`)}</small>
              <br />
              {wordsOf(t, name, levelsOf(CARDS[name])[0]!)}
            </p>
          </div>
        );
      })}
    </div>
  );
}

/** The moon's own hardship comes first. */
export function MoonTerms({ moon, note }: { moon: number; note?: string | false }): JSX.Element {
  const { t } = useApp();
  const [own, ...earlier] = hardshipsOf(moon)
    .map((it) => describeHardship(t, it))
    .toReversed();
  return (
    <div class="run-term moon-terms">
      <MoonFigure moon={moon} />
      <p>
        <b>{own ?? t('moon.none')}</b>
        {earlier.map((it) => ` · ${it}`)}
        {note && <small>{note}</small>}
      </p>
    </div>
  );
}
