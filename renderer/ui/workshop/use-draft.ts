import { useLayoutEffect } from 'preact/hooks';
import type { EditorModel } from '../../workshop/editor-model';
import { storeMaze } from '../../workshop/library';
import { whenPageCloses } from '../../platform/page-closing';
import { useApp } from '../app-context';

/** The most work that a crash can cost. */
const DRAFT_EVERY_MS = 400;

/** Keeps unsaved work in the profile, beside the saved maze, whenever it changes. */
export function useDraft(id: string, model: EditorModel): void {
  const { store } = useApp();
  useLayoutEffect(() => {
    let kept = model.maze.peek();
    const keep = (): void => {
      if (kept === model.maze.peek()) return;
      kept = model.maze.peek();
      store.update((profile) => storeMaze(profile, id, kept, 'draft'));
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
