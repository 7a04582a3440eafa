import type { App } from '../../app/app';
import type { CutSceneName } from '../../formats/cut-scene';
import type { Session } from '../../play/session';
import { Screen } from '../widgets/screen';

export function showStory({ screens }: App, { flow, game }: Session, name: CutSceneName): void {
  const waiting = screens.open(
    'loading',
    // Black once a scene has been seen, so that the maze does not show between two.
    <Screen label="" class="scene stays" onBack={null} children={null} />,
  );
  const onDone = (): void => flow.closeStory();
  import('../cut-scenes/scene-screen').then(
    ({ CutSceneScreen }) => {
      if (!screens.stack.value.includes(waiting)) return;
      screens.closeAbove(waiting);
      screens.replace(
        'scene',
        <CutSceneScreen name={name} seat={game.heroes[0]!.seat} onDone={onDone} />,
      );
    },
    // The game goes on without its story.
    onDone,
  );
}
