import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { FOLLOWING_WISP } from '../../art/tiles';
import { isPad, type Press } from '../../input/controls';
import { runOf } from '../../play/run';
import { reachIn } from '../../records/reach';
import { bestScore } from '../../records/scores';
import { tableFor } from '../../records/tables';
import { USUAL_GHOSTS } from '../../rules/tuning';
import { ALL_MODES, HEADLINE_MODE } from '../../runs/catalogue';
import { useApp, useIsOnTop } from '../app-context';
import { Poster } from '../modes/poster';
import { TopTen } from '../scores/top-ten';
import { useToday } from '../use-today';
import { Button } from '../widgets/button';
import { Figure, GhostFigure, HeroFigure } from '../widgets/figure';
import { Prompt } from '../widgets/prompt';
import { Screen } from '../widgets/screen';
import { DifficultySetting } from '../widgets/setting';
import { useTune } from '../widgets/use-tune';
import { AttractGame } from './attract-game';
import { play } from './game';
import { Modes, openWorkshop } from './modes';
import { Settings } from './settings';
import { Wardrobe } from './wardrobe';

const PARADED_WISPS = 5;
const QUIT_WAIT_MS = 1000;

export function Title(): JSX.Element {
  const app = useApp();
  const { t, screens, platform } = app;
  const profile = app.store.profile.value;
  const { difficulty } = profile.settings;
  const setup = { mode: HEADLINE_MODE, difficulty };
  const lastNight = reachIn(profile, setup)?.lastNight;
  const best = bestScore(app.store, tableFor(setup));
  const start = (): void => play(app, runOf(setup));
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
    if (plays) start();
    return plays;
  }
  const today = useToday();
  useTune('title');

  return (
    <Screen
      label="Hallowmaze"
      class="title"
      onBack={null}
      onPress={playAtFirstPress}
      shortcuts={{ pause: start }}
    >
      <AttractGame />
      <h1 class="logo">Hallowmaze</h1>
      <div class="parade">
        {USUAL_GHOSTS.toReversed().map((name) => (
          <GhostFigure name={name} />
        ))}
        {Array.from({ length: PARADED_WISPS }, () => (
          <span class="follower">
            <Figure layers={FOLLOWING_WISP} />
          </span>
        ))}
        <span class="leader">
          <HeroFigure mouth={2} />
        </span>
        {[0, 1, 2].map((kind) => (
          <span class="crumb">
            <Figure layers={[{ art: `pickups/sweet-${kind}` }]} />
          </span>
        ))}
        <Figure layers={[{ art: 'pickups/pumpkin-0' }]} />
      </div>
      <nav class="title-menu">
        <div class="row">
          <Button class="item main" isFirst onPick={start}>
            {t('title.play')}
          </Button>
          {lastNight && (
            <Button onPick={() => play(app, runOf({ ...setup, firstNight: lastNight }))}>
              {t('title.continue', { night: lastNight })}
            </Button>
          )}
        </div>
        <DifficultySetting />
        <div class="posters">
          {ALL_MODES.map(({ name }) => (
            <Poster mode={name} today={today} />
          ))}
        </div>
        <div class="row others">
          <Button onPick={() => screens.open('modes', <Modes />)}>{t('modes.title')}</Button>
          <Button onPick={() => screens.open('wardrobe', <Wardrobe />)}>
            {t('wardrobe.title')}
          </Button>
          <Button onPick={() => openWorkshop(app)}>{t('workshop.title')}</Button>
          <Button onPick={() => screens.open('scores', <TopTen />)}>{t('scores.title')}</Button>
          <Button onPick={() => screens.open('settings', <Settings />)}>
            {t('settings.title')}
          </Button>
          <Button onPick={quit}>{t('title.quit')}</Button>
        </div>
      </nav>
      <p class="prompts">
        <Prompt control="confirm">{t('menu.select')}</Prompt>
        {best > 0 && <span>{t('title.best', { score: best })}</span>}
      </p>
    </Screen>
  );
}
