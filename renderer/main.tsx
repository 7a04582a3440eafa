import { render } from 'preact';
import { createApp, type App } from './app/app';
import arcade from './modes/arcade/presentation';
import { MODES } from './modes/registry';
import { currentPlatform } from './platform/current-platform';
import type { Snapshot } from './rules/snapshot';
import { addPresentation } from './ui/load-presentation';
import { openFile } from './ui/open-file';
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

// Arcade comes with the title, so that the first press starts a game at once.
addPresentation('arcade', arcade);
void createApp(currentPlatform(), loadPicture).then(start);

function loadPicture(): Promise<unknown> {
  return Promise.all([loadStage(), loadThemeArt(MODES.arcade.campaign!.mazes[0]!)]);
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

  // The title needs neither Phaser nor the first maze's art, but the next press will.
  void loadPicture();
}
