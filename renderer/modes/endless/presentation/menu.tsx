import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { noteChosen } from '../../../records/almanacs';
import { savedGamesOf } from '../../../records/saved-games';
import { useApp } from '../../../ui/app-context';
import type { Play } from '../../../ui/presentation';
import { useWaysIn } from '../../../ui/saves/resumable-menu';
import { Button } from '../../../ui/widgets/button';
import { Panel } from '../../../ui/widgets/panel';
import { DifficultySetting } from '../../../ui/widgets/setting';
import { Stepper } from '../../../ui/widgets/stepper';
import { useTune } from '../../../ui/widgets/use-tune';
import { nightsUpTo } from '../../nights-mode';
import { bestMoonOf, hasHero, lastOpenMoon, ownOptions } from '../earned';
import { HERO_NAMES, type HeroName } from '../heroes';
import { LAST_MOON } from '../moons';
import { AlmanacScreen } from './almanac/almanac';
import { FriendsCode } from './before/friends-run';
import { HeroTerms, MoonTerms } from './before/run-terms';
import './before/before.css';
import { describeDeed, HeroPortrait } from './hero-portrait';
import { almanacIn } from './own-run';
import { useNews } from './use-news';

const LABELS = { begin: 'endless.new', resume: 'endless.resume', other: 'endless.other' } as const;

export function EndlessMenu({ play }: { play: Play }): JSX.Element {
  const { t, store, screens, notices } = useApp();
  const almanac = almanacIn(store);
  const options = ownOptions(almanac, almanac.chosen);
  const [waysIn, pager] = useWaysIn({ mode: 'endless', play, labels: LABELS, options });
  const hasSave = savedGamesOf(store, 'endless').length > 0;
  const [lookedAt, lookAt] = useState<HeroName | null>(null);
  const { hero, moon } = options;
  const shown = lookedAt ?? hero;
  const isLocked = !hasHero(almanac, shown);
  // Each hero opens their own moons.
  const lastMoon = lastOpenMoon(almanac, shown);
  const shownMoon = Math.min(moon, lastMoon);
  const opensAnother = shownMoon < LAST_MOON && shownMoon > bestMoonOf(almanac, shown);
  const choose = (chosen: { hero: HeroName; moon: number }): void =>
    store.update((profile) => noteChosen(profile, 'endless', chosen));
  useTune('title');
  // Of a run that was left before its last screen.
  useNews((lines) =>
    notices.postInMenus((say) => lines.map(({ key, values }) => say(key, values)).join(' · ')),
  );

  return (
    <Panel
      title={t('mode.endless')}
      class="broad run-menu"
      actions={
        <>
          {pager}
          <Button onPick={() => screens.open('almanac', <AlmanacScreen />)}>
            {t('almanac.title')}
          </Button>
          <Button onPick={() => screens.open('friends-code', <FriendsCode play={play} />)}>
            {t('code.title')}
          </Button>
        </>
      }
    >
      <div class="beside even">
        <div class="list">
          {!hasSave && <p class="aside">{t('mode.endless.about')}</p>}
          {waysIn}
          <div class="hero-row" role="group" aria-label={t('almanac.heroes')}>
            {HERO_NAMES.map((name) => (
              <span onFocusIn={() => lookAt(name)} onFocusOut={() => lookAt(null)}>
                <Button
                  isChosen={name === hero}
                  isLocked={!hasHero(almanac, name)}
                  onPick={() => choose({ hero: name, moon })}
                >
                  <HeroPortrait hero={name} isLocked={!hasHero(almanac, name)} />
                  {t(`hero.${name}`)}
                </Button>
              </span>
            ))}
          </div>
          <Stepper<number>
            label={t('moon.title')}
            amount="count"
            value={shownMoon}
            options={nightsUpTo(lastMoon)}
            describe={(it) => t('moon.of', { moon: it, of: LAST_MOON })}
            onChange={(it) => choose({ hero, moon: it })}
          />
          <DifficultySetting />
        </div>
        <div class="run-terms" aria-live="polite">
          <HeroTerms hero={shown} isLocked={isLocked} />
          {isLocked ? (
            <p class="moon-terms how-earned">{describeDeed(t, almanac, shown)}</p>
          ) : (
            <MoonTerms
              moon={shownMoon}
              note={opensAnother && t('moon.opens', { moon: shownMoon + 1 })}
            />
          )}
        </div>
      </div>
    </Panel>
  );
}
