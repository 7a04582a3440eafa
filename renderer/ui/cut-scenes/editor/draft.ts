import { computed, signal } from '@preact/signals';
import type { Cue, CutScene } from '../../../formats/cut-scene';
import { faultsOf, faultsOfStaging } from '../faults';

/** A scene being edited. Its cues keep their places in the list, so an index names one for good. */
export class Draft {
  readonly edited;
  readonly chosen = signal<number | null>(null);
  readonly past = signal<readonly CutScene[]>([]);
  /** As it would be saved. */
  readonly scene = computed((): CutScene => {
    const { value } = this.edited;
    return { ...value, cues: value.cues.toSorted((a, b) => a.at - b.at) };
  });
  readonly faults = computed(() => faultsOf(this.scene.value));
  readonly canBePlayed = computed(() => faultsOfStaging(this.scene.value).length === 0);

  constructor(scene: CutScene) {
    this.edited = signal(scene);
  }

  get chosenCue(): Cue | undefined {
    return this.edited.value.cues[this.chosen.value ?? -1];
  }

  change(fields: Partial<CutScene>): void {
    this.past.value = [...this.past.value, this.edited.value];
    this.edited.value = { ...this.edited.value, ...fields };
  }

  add(cue: Cue): void {
    this.change({ cues: [...this.edited.value.cues, cue] });
    this.chosen.value = this.edited.value.cues.length - 1;
  }

  /** `joinsLast` makes this one step of undo with the change before it, as in a drag. */
  changeChosen(fields: Record<string, string | number>, joinsLast = false): void {
    const { past, edited, chosen } = this;
    this.change({
      cues: edited.value.cues.map((cue, i) => (i === chosen.value ? { ...cue, ...fields } : cue)),
    });
    if (joinsLast) past.value = past.value.slice(0, -1);
  }

  deleteChosen(): void {
    this.change({ cues: this.edited.value.cues.filter((_, i) => i !== this.chosen.value) });
    this.chosen.value = null;
  }

  undo(): void {
    this.edited.value = this.past.value.at(-1) ?? this.edited.value;
    this.past.value = this.past.value.slice(0, -1);
  }
}
