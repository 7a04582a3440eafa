import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { App } from '../../app/app';
import { REPLAY_SPEEDS, type Playback } from '../../play/playback';
import { playSounds } from '../../play/soundtrack';
import { themeOf } from '../../art/themes';
import { seconds } from '../../rules/units';
import { useApp } from '../app-context';
import { clockTime } from '../hud/clock-time';
import type { Presentation } from '../presentation';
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

interface Props {
  playback: Playback;
  presentation: Presentation;
  /** Whether what it shows, its score above all, could not be checked. */
  isInDoubt: boolean;
}

export function watch({ screens, live }: App, props: Props): void {
  live.value = props.playback;
  screens.open('watching', <Watch {...props} />, () => (live.value = null));
}

function Watch({ playback, presentation, isInDoubt }: Props): JSX.Element {
  const { t, screens, sound } = useApp();
  const { flow, pace } = playback;
  const { Hud, Overlay, landscape, soundtrack } = presentation;
  const theme = useGameValue(playback, ({ board }) => themeOf(board.maze));
  const isPaused = flow.state.value.name !== 'playing';
  const isHeard = !isPaused && pace.value <= FASTEST_HEARD;

  useLayoutEffect(() => {
    sound.setTune(null);
    if (isHeard) return playback.observe((game) => playSounds(sound, soundtrack, game));
  }, [isHeard]);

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
      <Hud live={playback} best={null} />
      <GameView live={playback} landscape={landscape} />
      <Overlay live={playback} />
      {isInDoubt && <p class="in-doubt">{t('replay.unchecked')}</p>}
      <div class="transport">
        <SeekBar playback={playback} />
        <div class="row">
          <Button isFirst label={t(isPaused ? 'lab.play' : 'control.pause')} onPick={togglePause}>
            <Prompt control="pause">
              <Icon name={isPaused ? 'play' : 'pause'} />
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
