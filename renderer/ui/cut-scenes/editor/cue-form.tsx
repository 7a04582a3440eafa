import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { SCENE_SOUNDS } from '../../../audio/recipes/scenes';
import { GAITS, MARKS, STANCES, SIDES } from '../../../formats/cut-scene';
import { stringsOf } from '../../../text/translator';
import { BACKDROPS } from '../backdrops';
import type { Draft } from './draft';

const ENGLISH = stringsOf('en');
const LINES = Object.keys(ENGLISH).filter((key) => /^scene\..*\.(\d+|title)$/.test(key));

/** A control for each field of the chosen cue. */
export function CueForm({ draft }: { draft: Draft }): JSX.Element {
  const cue = draft.chosenCue;
  if (!cue) return <p>Choose a cue on the timeline, or add one at the playhead.</p>;
  const cast = Object.keys(draft.edited.value.cast);
  const choices: Record<string, readonly string[]> = {
    who: cast,
    leader: cast,
    gait: GAITS,
    side: SIDES,
    pose: STANCES,
    mark: MARKS,
    sound: SCENE_SOUNDS,
    backdrop: [...BACKDROPS.keys()],
    text: LINES,
  };
  const { do: kind, ...fields } = cue;
  return (
    <fieldset>
      <legend>{kind}</legend>
      {Object.entries<string | number>(fields).map(([field, value]) => (
        <label key={field}>
          {field}
          {typeof value === 'number' ? (
            <NumberField value={value} onChange={(to) => draft.changeChosen({ [field]: to })} />
          ) : (
            <select
              value={value}
              onChange={({ currentTarget }) => draft.changeChosen({ [field]: currentTarget.value })}
            >
              {choices[field]!.map((choice) => (
                <option value={choice}>{field === 'text' ? ENGLISH[choice] : choice}</option>
              ))}
            </select>
          )}
        </label>
      ))}
      {'x' in cue && <p>Click the picture to set x and y.</p>}
      <button onClick={() => draft.deleteChosen()}>Delete cue</button>
    </fieldset>
  );
}

export function NumberField(props: { value: number; onChange(to: number): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  // Set only when it changes, or each frame of playback would wipe what is being typed.
  useLayoutEffect(() => {
    input.current!.valueAsNumber = props.value;
  }, [props.value]);
  return (
    <input
      ref={input}
      type="number"
      step="any"
      onChange={({ currentTarget: { valueAsNumber } }) => {
        if (Number.isFinite(valueAsNumber)) props.onChange(valueAsNumber);
      }}
    />
  );
}
