import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Cue } from '../../../formats/cut-scene';
import type { TextKey } from '../../../text/text-key';
import type { Translate } from '../../../text/translator';
import type { Draft } from './draft';

const SNAPS_PER_SECOND = 20;
/** How much of the timeline an instant's cue covers, so that it has a label and can be grabbed. */
const LEAST_SECONDS = 0.7;
const NUDGES: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export const snap = (time: number): number =>
  Math.round(time * SNAPS_PER_SECOND) / SNAPS_PER_SECOND;

const laneOf = (cue: Cue): string =>
  'who' in cue ? cue.who : cue.do === 'sound' ? 'sound' : 'stage';
const lengthOf = (cue: Cue): number => Math.max(LEAST_SECONDS, 'seconds' in cue ? cue.seconds : 0);

function labelOf(t: Translate, cue: Cue): string {
  if (cue.do === 'say') return t(cue.text as TextKey);
  if (cue.do === 'move') return cue.gait;
  if (cue.do === 'pose') return cue.pose;
  if (cue.do === 'emote') return cue.mark;
  return cue.do === 'sound' ? cue.sound : cue.do;
}

/** Gives each cue the first row of its lane that is free by then. */
function rowsOf(cues: Cue[]): Map<Cue, number> {
  const freeAt: number[] = [];
  return new Map(
    cues.map((cue) => {
      const row = [...freeAt, 0].findIndex((time) => time <= Math.max(0, cue.at));
      freeAt[row] = cue.at + lengthOf(cue);
      return [cue, row];
    }),
  );
}

interface Props {
  draft: Draft;
  time: Signal<number>;
  t: Translate;
}

/** The scrubber, and under it a lane of cues for each of the cast. */
export function Tracks({ draft, time, t }: Props): JSX.Element {
  const { cues, cast, seconds } = draft.edited.value;
  const grip = useRef({ x: 0, at: 0, hasMoved: false });
  const share = (length: number): string => `${(100 * length) / seconds}%`;
  const speakers = cues.flatMap((cue) => (cue.do === 'say' ? [cue.who] : []));
  const lanes = [...new Set([...speakers, 'stage', 'sound', ...Object.keys(cast)])].filter((lane) =>
    cues.some((cue) => laneOf(cue) === lane),
  );

  function moveChosen(to: number, joinsLast: boolean): void {
    time.value = snap(Math.min(Math.max(0, to), seconds));
    draft.changeChosen({ at: time.value }, joinsLast);
  }

  const block = (cue: Cue, index: number, row: number): JSX.Element => (
    <button
      key={index}
      data-kind={cue.do}
      title={`${laneOf(cue)}: ${labelOf(t, cue)}`}
      aria-pressed={index === draft.chosen.value}
      style={{ left: share(cue.at), width: share(lengthOf(cue)), '--row': row }}
      onClick={() => {
        draft.chosen.value = index;
        time.value = cue.at;
      }}
      onKeyDown={({ key }) => {
        draft.chosen.value = index;
        if (key === 'Delete') draft.deleteChosen();
        if (key in NUDGES) moveChosen(cue.at + NUDGES[key]! / SNAPS_PER_SECOND, false);
      }}
      onPointerDown={({ currentTarget, pointerId, clientX }) => {
        currentTarget.setPointerCapture(pointerId);
        draft.chosen.value = index;
        grip.current = { x: clientX, at: cue.at, hasMoved: false };
      }}
      onPointerMove={({ currentTarget, pointerId, clientX }) => {
        const { x, at, hasMoved } = grip.current;
        const isDragged = hasMoved || Math.abs(clientX - x) > 3;
        if (!currentTarget.hasPointerCapture(pointerId) || !isDragged) return;
        moveChosen(
          at + ((clientX - x) / currentTarget.parentElement!.clientWidth) * seconds,
          hasMoved,
        );
        grip.current.hasMoved = true;
      }}
    >
      {labelOf(t, cue)}
    </button>
  );

  return (
    <section class="tracks" style={{ '--playhead': share(time.value) }}>
      <div class="lane scrubber">
        <output>{time.value.toFixed(2)} s</output>
        <input
          type="range"
          aria-label="Time"
          max={seconds}
          step={1 / SNAPS_PER_SECOND}
          value={time.value}
          onInput={({ currentTarget }) => (time.value = currentTarget.valueAsNumber)}
        />
      </div>
      {lanes.map((lane) => {
        const rows = rowsOf(draft.scene.value.cues.filter((cue) => laneOf(cue) === lane));
        return (
          <div class="lane" key={lane}>
            <span>{lane}</span>
            <div style={{ '--rows': Math.max(...rows.values()) + 1, '--second': share(1) }}>
              {cues.flatMap((cue, i) => (rows.has(cue) ? [block(cue, i, rows.get(cue)!)] : []))}
            </div>
          </div>
        );
      })}
    </section>
  );
}
