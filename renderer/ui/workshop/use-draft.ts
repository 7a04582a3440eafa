import { useLayoutEffect } from 'preact/hooks';
import type { EditorModel } from '../../workshop/editor-model';
import type { OpenMaze } from '../../workshop/library';
import { whenPageCloses } from '../../platform/page-closing';

/** The most work that a crash can cost. */
const DRAFT_EVERY_MS = 400;

/** Keeps unsaved work beside the saved maze, whenever it changes. */
export function useDraft(open: OpenMaze, model: EditorModel): void {
  useLayoutEffect(() => {
    let kept = model.maze.peek();
    const keep = (): void => {
      if (kept === model.maze.peek()) return;
      kept = model.maze.peek();
      open.keep(kept, 'draft');
    };
    const timer = setInterval(keep, DRAFT_EVERY_MS);
    const stopListening = whenPageCloses(keep);
    return () => {
      clearInterval(timer);
      stopListening();
      keep();
    };
  }, []);
}
