/** Tells the style sheet where the maze is, so that the HUD keeps by it in a window of any shape. */
import { computed } from '@preact/signals';
import { onStage } from '../../view/on-stage';

const filledWidth = computed(() => onStage.value?.filled.width);
const filledHeight = computed(() => onStage.value?.filled.height);

/** Until the returned function is called. They stay as they are between one picture and the next. */
export function reportMazeEdges(screen: HTMLElement): () => void {
  const report = (name: string) => (share?: number) => {
    if (share !== undefined) screen.style.setProperty(name, share.toFixed(4));
  };
  const undo = [
    filledWidth.subscribe(report('--filled-width')),
    filledHeight.subscribe(report('--filled-height')),
  ];
  return () => undo.forEach((step) => step());
}
