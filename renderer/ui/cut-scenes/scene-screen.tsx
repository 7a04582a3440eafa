import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import type { EffectName } from '../../audio/effects';
import type { TuneName } from '../../audio/tunes';
import type { CutSceneName } from '../../formats/cut-scene';
import type { Seat } from '../../rules/command';
import type { TextKey } from '../../text/text-key';
import { useApp, useIsOnTop } from '../app-context';
import { Button } from '../widgets/button';
import { Prompt } from '../widgets/prompt';
import { Screen } from '../widgets/screen';
import { useTune } from '../widgets/use-tune';
import { ScenePicture, wordsOf } from './scene-picture';
import { loadCutScene } from './story';
import { lineAt, nextLineTime, soundsBetween } from './timeline';

/** A longer frame is a stall, which must not cost the player a line. */
const LONGEST_FRAME_SECONDS = 0.25;

interface Props {
  name: CutSceneName;
  /** Whose hero stars. */
  seat: Seat;
  /** Called once, at the end or on a skip. The screen does not close itself. */
  onDone(): void;
}

export function CutSceneScreen({ name, seat, onDone }: Props): JSX.Element {
  const { t, sound, store, preferences, onFrame } = useApp();
  const scene = useMemo(() => loadCutScene(name), [name]);
  const time = useSignal(0);
  const isOnTop = useIsOnTop();
  const { heroes, settings } = store.profile.value;
  useTune(scene.tune as TuneName);

  function goTo(next: number): void {
    if (time.value === scene.seconds) return;
    time.value = Math.min(next, scene.seconds);
    if (time.value === scene.seconds) onDone();
  }
  const skip = (): void => goTo(scene.seconds);
  const nextLine = (): void => goTo(nextLineTime(scene, time.value));

  useEffect(() => {
    if (!isOnTop) return;
    let before: number | null = null;
    return onFrame((now) => {
      const isPlaying = document.hasFocus() && time.value < scene.seconds;
      if (isPlaying && before !== null) {
        const seconds = Math.min(Math.max(0, now - before) / 1000, LONGEST_FRAME_SECONDS);
        const next = time.value + (seconds * settings.gameSpeed) / 100;
        for (const each of soundsBetween(scene, time.value, next)) sound.play(each as EffectName);
        goTo(next);
      }
      before = isPlaying ? now : null;
      return isPlaying;
    });
  }, [isOnTop, scene, settings.gameSpeed, onDone]);

  const line = lineAt(scene, time.value);
  return (
    <Screen label={t('scene.label')} class="scene stays" onBack={skip} shortcuts={{ pause: skip }}>
      <h1 class="unseen">{t(scene.title as TextKey)}</h1>
      <div class="scene-frame">
        <div onClick={nextLine}>
          <ScenePicture
            scene={scene}
            time={time.value}
            star={{ seat, look: heroes[seat]!.look }}
            t={t}
            isCalm={preferences.value.reducedMotion}
          />
        </div>
        <div class="scene-buttons">
          <Button isFirst sound="menu-move" onPick={nextLine}>
            <Prompt control="confirm">{t('scene.next')}</Prompt>
          </Button>
          <Button sound="menu-back" onPick={skip}>
            <Prompt control="back">{t('scene.skip')}</Prompt>
          </Button>
        </div>
      </div>
      <p class="unseen" role="status">
        {line && t('scene.spoken', wordsOf(t, scene, line))}
      </p>
    </Screen>
  );
}
