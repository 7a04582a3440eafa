import type { App } from '../../app/app';
import { campaignOf } from '../../play/run';
import type { Session } from '../../play/session';
import type { CutSceneName } from '../cut-scenes/scene-screen';
import { Screen } from '../widgets/screen';

const BEFORE_NIGHT: Record<number, CutSceneName> = {
  1: 'opening',
  3: 'interlude-1',
  5: 'interlude-2',
  7: 'interlude-3',
};

const nightLastSeen = new WeakMap<Session, number>();

function sceneDue(session: Session): CutSceneName | undefined {
  const { run, setup, game } = session;
  if (run.purpose !== 'score' || run.rival || campaignOf(setup) !== 'rooftops') return undefined;
  if (game.phase === 'won') return 'ending';
  // An interlude follows the night before, so it is not shown again to someone continuing.
  const isNewNight =
    game.night !== (nightLastSeen.get(session) ?? (game.night === 1 ? 0 : game.night));
  nightLastSeen.set(session, game.night);
  return isNewNight ? BEFORE_NIGHT[game.night] : undefined;
}

/** Holds the game for a cut-scene if one is due on this tick, and returns whether one was. */
export function tellStory({ screens }: App, session: Session, afterwards?: () => void): boolean {
  const name = sceneDue(session);
  if (!name) return false;
  session.isRunning = false;
  screens.open('loading', <Screen label="" class="" onBack={null} children={null} />);
  const onDone = (): void => {
    screens.close();
    afterwards?.();
  };
  import('../cut-scenes/scene-screen').then(
    ({ CutSceneScreen }) =>
      screens.replace(
        'scene',
        <CutSceneScreen name={name} seat={session.game.heroes[0]!.seat} onDone={onDone} />,
      ),
    // The game goes on without its story.
    onDone,
  );
  return true;
}
