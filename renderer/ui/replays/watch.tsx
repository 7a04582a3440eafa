import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { REPLAY_SPEEDS, type Playback } from '../../play/playback';
import { playSounds } from '../../play/soundtrack';
import { themeOf } from '../../art/themes';
import { seconds } from '../../rules/units';
import { useApp, useIsOnTop } from '../app-context';
import { clockTime } from '../hud/clock-time';
import type { Kit } from '../kit';
import { stepRound } from '../step-round';
import { Backdrop } from '../widgets/backdrop';
import { Button } from '../widgets/button';
import { Icon } from '../widgets/icon';
import { Prompt } from '../widgets/prompt';
import { Screen } from '../widgets/screen';
import { GameView } from '../widgets/game-view';
import { adjustable } from '../widgets/stepper';
import { useGameValue } from '../widgets/use-game-value';

const SKIP_TICKS = seconds(5);
/** Any faster and the sounds would be a din. */
const FASTEST_HEARD = 2;

export function Watch({ playback, kit }: { playback: Playback; kit: Kit }): JSX.Element {
  const app = useApp();
  const { t, screens, sound, platform } = app;
  const { isPaused, pace } = playback;
  const theme = useGameValue(playback, ({ board }) => themeOf(board.maze));
  const isRunning = useIsOnTop() && !isPaused.value;
  const isHeard = isRunning && pace.value <= FASTEST_HEARD;

  useLayoutEffect(() => {
    const pause = (): boolean => (isPaused.value = true);
    addEventListener('blur', pause);
    return () => {
      removeEventListener('blur', pause);
      if (app.live.peek() === playback) app.live.value = null;
    };
  }, []);
  useLayoutEffect(() => {
    sound.setTune(null);
    if (isHeard) return playback.observe((game) => playSounds(sound, game));
  }, [isHeard]);
  useLayoutEffect(() => {
    platform.keepAwake(isRunning);
    return () => platform.keepAwake(false);
  }, [isRunning]);

  const changePace = (by: number) => (): void => {
    pace.value = stepRound(REPLAY_SPEEDS, pace.value, by);
  };
  const togglePause = (): void => playback.togglePause();

  return (
    <Screen
      label={t('replay.title')}
      class="game watching stays"
      shortcuts={{ pause: togglePause, previous: changePace(-1), next: changePace(1) }}
    >
      <Backdrop theme={theme} />
      <kit.Hud live={playback} best={null} />
      <GameView live={playback} isRunning={isRunning} landscape={kit.landscape} />
      <kit.Overlay live={playback} />
      <div class="transport">
        <SeekBar playback={playback} />
        <div class="row">
          <Button
            isFirst
            label={t(isPaused.value ? 'lab.play' : 'control.pause')}
            onPick={togglePause}
          >
            <Prompt control="pause">
              <Icon name={isPaused.value ? 'play' : 'pause'} />
            </Prompt>
          </Button>
          <Button onPick={changePace(1)}>
            <Prompt control="next">{t('replay.speed', { speed: pace.value })}</Prompt>
          </Button>
          <Button sound="menu-back" onPick={() => screens.close()}>
            {t('menu.back')}
          </Button>
        </div>
      </div>
    </Screen>
  );
}

function SeekBar({ playback }: { playback: Playback }): JSX.Element {
  const { t } = useApp();
  const { firstTick, lastTick } = playback;
  const time = useGameValue(playback, () => clockTime(playback.tick));
  const text = `${time} / ${clockTime(lastTick)}`;
  const drag = ({ buttons, clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    if (buttons & 1) playback.seek(firstTick + ((clientX - left) / width) * (lastTick - firstTick));
  };
  return (
    <div
      ref={adjustable((by) => playback.seek(playback.tick + by * SKIP_TICKS))}
      class="item seek-bar"
      style={{ '--full': (playback.tick - firstTick) / Math.max(1, lastTick - firstTick) }}
      role="slider"
      tabIndex={0}
      aria-label={t('replay.position')}
      aria-valuemin={firstTick}
      aria-valuemax={lastTick}
      aria-valuenow={playback.tick}
      aria-valuetext={text}
      onPointerDown={drag}
      onPointerMove={drag}
    >
      <span>{text}</span>
    </div>
  );
}
