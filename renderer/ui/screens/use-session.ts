/** What the game screen does for a session besides showing it. */
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { whenPageCloses } from '../../platform/page-closing';
import type { Session } from '../../play/session';
import { playSounds } from '../../play/soundtrack';
import type { Seat } from '../../rules/command';
import { isOver } from '../../rules/world';
import { EntryContext, useApp, useIsOnTop } from '../app-context';
import { pause, type GameExits } from './pause';
import { tellStory } from './story';

/** Saves whenever the player may be about to go, whatever is on top of the game. */
export function useSaving(session: Session): void {
  useLayoutEffect(() => {
    const save = (): void => session.records?.saveAll();
    const stopListening = whenPageCloses(save);
    addEventListener('blur', save);
    return () => {
      stopListening();
      removeEventListener('blur', save);
      save();
    };
  }, []);
}

/** The game runs only while it is on top, in a window with the focus, with every pad plugged in. */
export function useAttendance(session: Session, exits: GameExits): void {
  const app = useApp();
  const { input, platform } = app;
  const isOnTop = useIsOnTop();
  /** A player whose pad went while a cut-scene or the build wheel was up. */
  const unplugged = useRef<Seat | null>(null);
  const stop = (): void => void pause(app, session, exits);
  useContext(EntryContext).interrupt = stop;

  useLayoutEffect(() => {
    const listening = new AbortController();
    addEventListener('blur', stop, listening);
    document.addEventListener('visibilitychange', stop, listening);
    const stopListening = input.onUnplug((pad) => {
      const seat = session.seating.seatOf(pad.id);
      session.seating.unplug(pad.id);
      if (seat === null || pause(app, session, exits, seat)) return;
      if (!app.screens.stack.value.some(({ name }) => name === 'paused')) unplugged.current = seat;
    });
    return () => {
      listening.abort();
      stopListening();
    };
  }, []);

  useLayoutEffect(() => {
    if (!isOnTop) return;
    if (unplugged.current !== null) pause(app, session, exits, unplugged.current);
    unplugged.current = null;
    input.forgetTaps();
    platform.keepAwake(true);
    return () => platform.keepAwake(false);
  }, [isOnTop]);
}

/** Sounds each tick, breaks for the story, and calls `finish` at the end. */
export function useNarration(session: Session, finish: () => void): void {
  const app = useApp();
  useLayoutEffect(() => {
    if (!tellStory(app, session) && !session.run.resumed) app.sound.play('ready');
    return session.observe((game) => {
      playSounds(app.sound, game);
      // A lost practice stays up, to be rewound.
      const hasEnded =
        isOver(game) && !(session.run.purpose === 'practice' && game.phase === 'lost');
      if (hasEnded) session.isRunning = false;
      if (!tellStory(app, session, hasEnded ? finish : undefined) && hasEnded) finish();
    });
  }, []);
}
