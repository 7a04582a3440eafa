import type { JSX } from 'preact';
import type { Almanac } from '../../../../contract/almanac';
import { DIFFICULTIES } from '../../../../rules/tuning';
import { useApp } from '../../../../ui/app-context';
import { bestMoonOf, hasHero } from '../../earned';
import { HERO_NAMES } from '../../heroes';
import { HeroPortrait } from '../hero-portrait';
import { MoonFigure } from '../moon-figure';

/** The best moon of each hero, on each difficulty. */
export function MoonsWon({ almanac }: { almanac: Almanac }): JSX.Element {
  const { t } = useApp();
  return (
    <table class="moons-won">
      <tr>
        <th>{t('almanac.bestMoon')}</th>
        {HERO_NAMES.map((hero) => (
          <th scope="col">
            <HeroPortrait hero={hero} isLocked={!hasHero(almanac, hero)} /> {t(`hero.${hero}`)}
          </th>
        ))}
      </tr>
      {DIFFICULTIES.map((difficulty) => (
        <tr>
          <th scope="row">{t(`difficulty.${difficulty}`)}</th>
          {HERO_NAMES.map((hero) => bestMoonOf(almanac, hero, difficulty)).map((moon) => (
            <td>
              {moon > 0 && <MoonFigure moon={moon} />} {moon || '–'}
            </td>
          ))}
        </tr>
      ))}
    </table>
  );
}
