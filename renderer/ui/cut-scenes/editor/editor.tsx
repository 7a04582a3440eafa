/** A maintainer's page, and so in English only. */
import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { FIRST_LOOKS } from '../../../art/wardrobe';
import type { EffectName } from '../../../audio/effects';
import { createSoundSystem } from '../../../audio/sound-system';
import { STAGE, type CutScene } from '../../../formats/cut-scene';
import { LANGUAGE_NAMES, LANGUAGES, type Language } from '../../../text/languages';
import { translator } from '../../../text/translator';
import { ScenePicture } from '../scene-picture';
import { cameraAt, soundsBetween, WIDE_SHOT } from '../timeline';
import { CueForm, NumberField } from './cue-form';
import { Draft } from './draft';
import { newCues } from './new-cue';
import { writeScene } from './scene-files';
import { snap, Tracks } from './tracks';

const sound = createSoundSystem();

interface Props {
  names: string[];
  name: string;
  file: CutScene;
}

export function Editor({ names, name, file }: Props): JSX.Element {
  const draft = useMemo(() => new Draft(file), [file]);
  const saved = useSignal(file);
  const failure = useSignal('');
  const time = useSignal(1);
  const isPlaying = useSignal(false);
  const language = useSignal<Language>('en');
  const t = translator(language.value);
  const scene = draft.scene.value;
  const cue = draft.chosenCue;
  const isSaved = draft.edited.value === saved.value;
  const who = cue && 'who' in cue ? cue.who : Object.keys(scene.cast).at(-1)!;

  useSignalEffect(() => {
    if (draft.edited.value === saved.value) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  });

  useSignalEffect(() => {
    if (!isPlaying.value) return;
    let before = performance.now();
    let request = requestAnimationFrame(function frame() {
      const now = performance.now();
      const { seconds } = draft.scene.value;
      const next = Math.min(time.value + (now - before) / 1000, seconds);
      for (const each of soundsBetween(draft.scene.value, time.value, next)) {
        sound.play(each as EffectName);
      }
      [before, time.value] = [now, next];
      request = requestAnimationFrame(frame);
      if (next === seconds) isPlaying.value = false;
    });
    return () => cancelAnimationFrame(request);
  });

  function playOrPause(): void {
    sound.wake();
    if (time.value >= scene.seconds) time.value = 0;
    isPlaying.value = !isPlaying.value;
  }

  async function save(): Promise<void> {
    const sent = draft.edited.value;
    try {
      await writeScene(name, scene);
      [saved.value, failure.value] = [sent, ''];
    } catch (error) {
      failure.value = `Not saved: ${(error as Error).message}`;
    }
  }

  function aimAt({ clientX, clientY, currentTarget }: MouseEvent): void {
    if (!cue || !('x' in cue)) return;
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const { x, y, zoom } = cameraAt(scene, time.value);
    const toStage = (pixels: number, middle: number): number =>
      ((pixels * STAGE.width) / width - middle) / zoom;
    draft.changeChosen({
      x: Math.round(x + toStage(clientX - left, WIDE_SHOT.x)),
      y: Math.round(y + toStage(clientY - top, WIDE_SHOT.y)),
    });
  }

  return (
    <main class="scene-editor">
      <header>
        <h1>Cut-scenes</h1>
        <select
          aria-label="Scene"
          value={name}
          onChange={({ currentTarget }) => {
            location.search = `scene=${currentTarget.value}`;
            // The maintainer may yet choose to stay with unsaved work.
            currentTarget.value = name;
          }}
        >
          {names.map((each) => (
            <option value={each}>{each}</option>
          ))}
        </select>
        <select
          aria-label="Language"
          onChange={({ currentTarget }) => (language.value = currentTarget.value as Language)}
        >
          {LANGUAGES.map((code) => (
            <option value={code}>{LANGUAGE_NAMES[code]}</option>
          ))}
        </select>
        <label>
          Length
          <NumberField value={scene.seconds} onChange={(seconds) => draft.change({ seconds })} />
        </label>
        <button onClick={playOrPause}>{isPlaying.value ? 'Pause' : 'Play'}</button>
        <button disabled={draft.past.value.length === 0} onClick={() => draft.undo()}>
          Undo
        </button>
        <button disabled={isSaved || draft.faults.value.length > 0} onClick={save}>
          Save
        </button>
        <span>{isSaved ? 'Saved' : 'Unsaved changes'}</span>
      </header>
      <div class="preview" onClick={aimAt}>
        {draft.canBePlayed.value && (
          <ScenePicture
            scene={scene}
            time={time.value}
            star={{ seat: 0, look: FIRST_LOOKS[0]! }}
            t={t}
            isCalm={false}
          />
        )}
      </div>
      <aside>
        <div class="adders">
          {newCues(scene, snap(time.value), who).map((blank) => (
            <button data-kind={blank.do} onClick={() => draft.add(blank)}>
              + {blank.do}
            </button>
          ))}
        </div>
        <CueForm draft={draft} />
        <div role="alert">
          {[...draft.faults.value, failure.value].map((fault) => (
            <p>{fault}</p>
          ))}
        </div>
      </aside>
      <Tracks draft={draft} time={time} t={t} />
    </main>
  );
}
