import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { isPad, type Press } from '../../input/controls';
import { runOf } from '../../play/run';
import { bestScore } from '../../records/scores';
import { tableFor } from '../../records/tables';
import { HEADLINE_MODE } from '../../runs/catalogue';
import { useApp, useIsOnTop } from '../app-context';
import { NextCard } from '../modes/next-card';
import { whatIsNext } from '../modes/next-up';
import { TopTen } from '../scores/top-ten';
import { Button } from '../widgets/button';
import { MenuPrompts, Prompt } from '../widgets/prompt';
import { Screen } from '../widgets/screen';
import { useTune } from '../widgets/use-tune';
import { AttractGame } from './attract-game';
import { play } from './game';
import { Modes, openWorkshop } from './modes';
import { Settings } from './settings';
import { Wardrobe } from './wardrobe';

const QUIT_WAIT_MS = 1000;

export function Title(): JSX.Element {
  const app = useApp();
  const { t, screens, platform, store } = app;
  const setup = { mode: HEADLINE_MODE, difficulty: store.profile.value.settings.difficulty };
  const best = bestScore(store, tableFor(setup));
  const suggestions = whatIsNext(store);
  const reached = suggestions.find((it) => it.kind === 'night');
  const begin = (): void => play(app, runOf(setup));
  const goOn = (): void =>
    play(app, runOf({ ...setup, ...(reached && { firstNight: reached.night }) }));
  const openModes = (): void => void screens.open('modes', <Modes />);
  const quit = (): void => {
    platform.quit();
    // A browser lets a page close only a window that was opened for it alone.
    setTimeout(() => app.notices.post((say) => say('title.closeByHand')), QUIT_WAIT_MS);
  };
  // Whichever button comes first plays. Later, Back is one press too many on the way out of a menu.
  const isUntouched = useRef(true);
  if (!useIsOnTop()) isUntouched.current = false;
  function playAtFirstPress({ control, device }: Press): boolean {
    const plays = isUntouched.current && control === 'back' && isPad(device);
    isUntouched.current = false;
    if (plays) goOn();
    return plays;
  }
  useTune('title');

  return (
    <Screen
      label="Hallowmaze"
      class="title"
      onBack={null}
      onPress={playAtFirstPress}
      shortcuts={{ pause: goOn }}
    >
      <AttractGame />
      <h1 class="logo">Hallowmaze</h1>
      <nav class="title-menu">
        {suggestions.length === 0 && <p class="pitch">{t('title.pitch')}</p>}
        {reached ? (
          <NextCard {...reached} />
        ) : (
          <Button class="item main" onPick={begin}>
            {t('title.play')}
          </Button>
        )}
        {suggestions.map((it) => it !== reached && <NextCard key={it.mode} {...it} />)}
        <div class="row">
          <Button shortcut="extra" onPick={openModes}>
            {t('modes.title')}
          </Button>
          {reached && (
            <Button onPick={begin}>
              {t('title.play')} <small>{t('title.afresh')}</small>
            </Button>
          )}
        </div>
      </nav>
      <div class="title-foot">
        <div class="others">
          <Button onPick={() => screens.open('settings', <Settings />)}>
            {t('settings.title')}
          </Button>
          <Button onPick={() => screens.open('wardrobe', <Wardrobe />)}>
            {t('wardrobe.title')}
          </Button>
          <Button onPick={() => openWorkshop(app)}>{t('workshop.title')}</Button>
          <Button onPick={() => screens.open('scores', <TopTen />)}>{t('scores.title')}</Button>
          <Button onPick={quit}>{t('title.quit')}</Button>
        </div>
        {best > 0 && <p class="best">{t('title.best', { score: best })}</p>}
        <MenuPrompts>
          <Prompt control="confirm">{t('menu.select')}</Prompt>
          <Prompt control="extra">{t('modes.title')}</Prompt>
        </MenuPrompts>
      </div>
    </Screen>
  );
}
