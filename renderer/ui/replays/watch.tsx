import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { REPLAY_SPEEDS, type Screening } from '../../app/screening';
import { playSounds } from '../../app/soundtrack';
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
import { ShowView } from '../widgets/show-view';
import { adjustable } from '../widgets/stepper';
import { useGameValue } from '../widgets/use-game-value';

const SKIP_TICKS = seconds(5);
/** Any faster and the sounds would be a din. */
const FASTEST_HEARD = 2;

export function Watch({ screening, kit }: { screening: Screening; kit: Kit }): JSX.Element {
  const app = useApp();
  const { t, screens, sound, platform } = app;
  const { isPaused, pace } = screening;
  const theme = useGameValue(screening, ({ board }) => themeOf(board.maze));
  const isRunning = useIsOnTop() && !isPaused.value;
  const isHeard = isRunning && pace.value <= FASTEST_HEARD;

  useLayoutEffect(() => {
    const pause = (): boolean => (isPaused.value = true);
    addEventListener('blur', pause);
    return () => {
      removeEventListener('blur', pause);
      if (app.show.peek() === screening) app.show.value = null;
    };
  }, []);
  useLayoutEffect(() => {
    sound.setTune(null);
    if (isHeard) return screening.observe((game) => playSounds(sound, game));
  }, [isHeard]);
  useLayoutEffect(() => {
    platform.keepAwake(isRunning);
    return () => platform.keepAwake(false);
  }, [isRunning]);

  const changePace = (by: number) => (): void => {
    pace.value = stepRound(REPLAY_SPEEDS, pace.value, by);
  };
  const togglePause = (): void => screening.togglePause();

  return (
    <Screen
      label={t('replay.title')}
      class="game watching stays"
      shortcuts={{ pause: togglePause, previous: changePace(-1), next: changePace(1) }}
    >
      <Backdrop theme={theme} />
      <kit.Hud show={screening} best={null} />
      <ShowView show={screening} isRunning={isRunning} landscape={kit.landscape} />
      <kit.Overlay show={screening} />
      <div class="transport">
        <SeekBar screening={screening} />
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

function SeekBar({ screening }: { screening: Screening }): JSX.Element {
  const { t } = useApp();
  const { firstTick, lastTick } = screening;
  const time = useGameValue(screening, () => clockTime(screening.tick));
  const text = `${time} / ${clockTime(lastTick)}`;
  const drag = ({ buttons, clientX, currentTarget }: PointerEvent): void => {
    const { left, width } = (currentTarget as Element).getBoundingClientRect();
    if (buttons & 1)
      screening.seek(firstTick + ((clientX - left) / width) * (lastTick - firstTick));
  };
  return (
    <div
      ref={adjustable((by) => screening.seek(screening.tick + by * SKIP_TICKS))}
      class="item seek-bar"
      style={{ '--full': (screening.tick - firstTick) / Math.max(1, lastTick - firstTick) }}
      role="slider"
      tabIndex={0}
      aria-label={t('replay.position')}
      aria-valuemin={firstTick}
      aria-valuemax={lastTick}
      aria-valuenow={screening.tick}
      aria-valuetext={text}
      onPointerDown={drag}
      onPointerMove={drag}
    >
      <span>{text}</span>
    </div>
  );
}
