import { render } from 'preact';
import { createApp } from './app/app';
import { CLASSIC_MAZES } from './modes/classic/mazes';
import { currentPlatform } from './platform/current-platform';
import { snapshotOf, type Snapshot } from './rules/snapshot';
import { openFile } from './ui/files';
import { Root } from './ui/root';
import { Title } from './ui/screens/title';
import { loadStage } from './ui/widgets/game-view';
import { loadThemeArt } from './view/paint/easel';

declare global {
  interface Window {
    /** A read-only look at the game, for tests. */
    hallowmaze?: { snapshot(): Partial<Snapshot> & { screen: string } };
  }
}

const app = await createApp(currentPlatform());
const root = document.getElementById('root')!;
app.screens.open('title', <Title />);
root.replaceChildren();
render(<Root app={app} />, root);

app.platform.onFileOpened((file) => openFile(app, file));

window.hallowmaze = Object.freeze({
  snapshot() {
    const game = app.live.peek()?.game;
    return { ...(game && snapshotOf(game)), screen: app.screens.top!.name };
  },
});

// The title needs neither Phaser nor the first maze's art, but the next press will.
void loadStage().then(() => loadThemeArt(CLASSIC_MAZES[0]!));
