/** A hero in the player's own look, told from the others by the prop that it has in the maze. */
import type { JSX } from 'preact';
import type { Almanac } from '../../../contract/almanac';
import type { Translate } from '../../../text/translator';
import { Figure, HeroFigure } from '../../../ui/widgets/figure';
import { Icon } from '../../../ui/widgets/icon';
import { bestAt, deedOf } from '../earned';
import { HEROES, type HeroName } from '../heroes';

export function HeroPortrait(props: { hero: HeroName; isLocked?: boolean }): JSX.Element {
  const { hero, isLocked } = props;
  return (
    <span class={`hero-portrait of-${hero} ${isLocked ? 'locked' : ''}`}>
      <HeroFigure />
      <Figure layers={[{ art: `cards/prop-${HEROES[hero].rule}` }]} />
      {isLocked && <Icon name="lock" />}
    </span>
  );
}

/** What earns a hero that is still locked, and how near the player has come. */
export function describeDeed(t: Translate, almanac: Almanac, hero: HeroName): string {
  const { of, least } = deedOf(hero)!;
  return `${t(`deed.${of}`, { count: least })} ${t('deed.best', { best: bestAt(almanac, of) })}`;
}
