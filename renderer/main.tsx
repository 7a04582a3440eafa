import { render } from 'preact';
import { createApp, type App } from './app/app';
import arcade from './modes/arcade/presentation';
import { currentPlatform } from './platform/current-platform';
import type { Snapshot } from './rules/snapshot';
import { HEADLINE_MODE, modeNamed } from './runs/catalogue';
import { numberFormatOf } from './text/numbers';
import { providePresentations } from './ui/load-presentation';
import { openFile } from './ui/open-file';
import type { Presentation } from './ui/presentation';
import { announcePrizes } from './ui/prizes';
import { Root } from './ui/root';
import { setUpPad } from './ui/screens/pad-set-up';
import { Title } from './ui/screens/title';
import { loadStage } from './ui/widgets/game-view';
import { loadThemeArt } from './view/paint/easel';

declare global {
  interface Window {
    /** A read-only look at the game, for tests. */
    hallowmaze?: { snapshot(): Partial<Snapshot> & { screen: string } };
  }
}

/** By when the title, or the first maze, is up and nothing has been scored yet. */
const SETTLED_MS = 1000;

const loaders = import.meta.glob<Presentation>(
  ['./modes/*/presentation/index.tsx', '!./modes/arcade/**'],
  { import: 'default' },
);

// Arcade comes with the title, so that the first press starts a game at once.
providePresentations({ arcade }, (mode) => loaders[`./modes/${mode}/presentation/index.tsx`]!());
void createApp(currentPlatform(), loadPicture).then(start);

function loadPicture(): Promise<unknown> {
  return Promise.all([loadStage(), loadThemeArt(modeNamed(HEADLINE_MODE).campaign![0]!.maze!)]);
}

function start(app: App): void {
  const root = document.getElementById('root')!;
  app.screens.open('title', <Title />);
  root.replaceChildren();
  render(<Root app={app} />, root);

  void announcePrizes(app);
  app.input.onCannotSteer = (pad) => setUpPad(app, pad);
  app.platform.onFileOpened((file) => openFile(app, file));

  window.hallowmaze = Object.freeze({
    snapshot() {
      const live = app.live.peek();
      const isShown = live && live.audience !== 'nobody';
      return {
        ...(isShown && live.mode.engine.snapshot(live.game)),
        screen: app.screens.top!.name,
      };
    },
  });

  // The title needs neither the stage nor the first maze's art, but the next press will.
  void loadPicture();
  setTimeout(() => numberFormatOf(app.preferences.peek().language), SETTLED_MS);
}
