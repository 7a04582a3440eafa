/** Builds the parts of the game and joins them. Screens reach all of them through an `App`. */
import { computed, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import { createSoundSystem, type SoundSystem } from '../audio/sound-system';
import { Input } from '../input/input';
import type { Platform } from '../platform/platform';
import { translator, type Translate } from '../text/translator';
import { DoublePresses, guardDoubleClicks } from './double-press';
import { startFrameLoop } from './frame-loop';
import { Notices } from './notices';
import { resetPadsOnLongHold } from './pad-reset';
import { preferencesOf } from './preferences';
import type { Store } from '../records/store';
import { startKeeping } from './keeping';
import { ScreenStack } from './screen-stack';
import type { LiveGame } from '../play/live-game';
import type { Comfort } from '../view/comfort';
import { untilShown } from './until-shown';

export interface App {
  platform: Platform;
  store: Store;
  preferences: ReadonlySignal<Comfort>;
  /** A component that calls this is drawn again when the language changes. */
  t: Translate;
  input: Input;
  sound: SoundSystem;
  /** Browsers allow no sound before the first press. */
  maySound: ReadonlySignal<boolean>;
  screens: ScreenStack;
  notices: Notices;
  isFullScreen: ReadonlySignal<boolean>;
  /** The game being shown, if any. The frame loop advances it. */
  live: Signal<LiveGame | null>;
  /** Calls back every frame until the returned function is called; true asks for another frame. */
  onFrame(listener: (now: number) => boolean): () => void;
  requestFrame(): void;
}

/** Wherever a rebinding can leave a player, and nowhere that a long press has another meaning. */
const PAD_RESET_SCREENS = ['title', 'settings', 'controls', 'pad'];

export async function createApp(
  platform: Platform,
  loadPicture: () => Promise<unknown>,
): Promise<App> {
  const notices = new Notices();
  const store = await startKeeping(platform, notices);
  if (platform.wasRestarted) notices.post((t) => t('shell.restarted'));
  const settings = computed(() => store.profile.value.settings);
  const preferences = preferencesOf(store.profile);
  const translate = computed(() => translator(preferences.value.language));
  const screens = new ScreenStack();
  screens.stack.subscribe(() => notices.leaveScreen());
  const live = signal<LiveGame | null>(null);

  // Opening the device blocks the page and making the sounds takes a processor, so what the first
  // press asked for is drawn, and shown, first.
  const sound = createSoundSystem(async () => {
    await loadPicture();
    await untilShown(live);
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
  });
  const maySound = signal(platform.allowsAutoplay);
  const wakeSound = (): void => {
    sound.wake();
    maySound.value = true;
  };
  addEventListener('click', wakeSound);
  effect(() => {
    const { musicVolume, effectsVolume } = settings.value;
    sound.setVolumes({ music: musicVolume / 100, effects: effectsVolume / 100 });
  });

  const isFullScreen = signal(false);
  platform.onFullScreen((on) => (isFullScreen.value = on));
  addEventListener('keydown', (event) => {
    if (event.code !== 'F11' && !(event.altKey && event.code === 'Enter')) return;
    event.preventDefault();
    if (!event.repeat) platform.setFullScreen(!isFullScreen.value);
  });

  const isInMenu = (): boolean =>
    live.peek()?.audience !== 'players' || !live.peek()!.flow.is('playing', 'counting');
  const doublePresses = new DoublePresses(screens);
  guardDoubleClicks(screens);
  const input = new Input({
    bindings: () => store.profile.value.bindings,
    swapsFaceButtons: () => settings.value.swapFaceButtons,
    isInMenu,
    isSecondHalf: (device, control) =>
      doublePresses.isSecondHalf(device, control, performance.now()),
    onPress(press) {
      wakeSound();
      screens.top?.onPress?.(press);
    },
  });
  screens.stack.subscribe(() => input.ignoreHeld());

  const frameListeners = new Set<(now: number) => boolean>();
  const requestFrame = startFrameLoop({
    hasPads: () => input.pads.connected.peek().length > 0,
    frame(now) {
      input.poll(now);
      if (PAD_RESET_SCREENS.includes(screens.top?.name ?? ''))
        resetPadsOnLongHold(input, store, notices, now);
      live.peek()?.advanceTo(now);
      let isMoving = live.peek()?.flow.is('playing', 'counting') ?? false;
      for (const listener of frameListeners) isMoving = listener(now) || isMoving;
      return isMoving;
    },
  });

  effect(() => {
    requestFrame();
    if (live.value?.flow.state.value.name !== 'playing' || live.value.audience === 'nobody') return;
    platform.keepAwake(true);
    return () => platform.keepAwake(false);
  });
  const setAway = (isAway: boolean): void => live.peek()?.flow.setAway(isAway);
  addEventListener('blur', () => setAway(true));
  addEventListener('focus', () => setAway(false));
  document.addEventListener('visibilitychange', () => setAway(document.hidden));

  return {
    platform,
    store,
    preferences,
    t: (key, values) => translate.value(key, values),
    input,
    sound,
    maySound,
    screens,
    notices,
    isFullScreen,
    live,
    onFrame(listener) {
      frameListeners.add(listener);
      requestFrame();
      return () => frameListeners.delete(listener);
    },
    requestFrame,
  };
}
