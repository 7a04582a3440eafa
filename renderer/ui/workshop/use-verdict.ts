import { useEffect, useState } from 'preact/hooks';
import { checkMaze } from '../../maze/check';
import { scrolls, type Maze } from '../../maze/maze';
import type { Problem } from '../../maze/problem';
import type { Rating } from '../../workshop/rating';

/** How long the maze has to be left alone before the slower work on it begins. */
const WAIT_MS = { checkHugeMaze: 300, rate: 600 };

/** What is wrong with a maze or, if nothing is, what the pilots make of it in another thread. */
export function useVerdict(
  maze: Maze,
  isWanted: boolean,
): { problems: Problem[]; rating: Rating | null } {
  const [checked, setChecked] = useState<{ maze: Maze; problems: Problem[] } | null>(null);
  const [rated, setRated] = useState<{ maze: Maze; rating: Rating } | null>(null);

  useEffect(() => {
    const check = (): void => setChecked({ maze, problems: checkMaze(maze) });
    const timer = setTimeout(check, scrolls(maze) ? WAIT_MS.checkHugeMaze : 0);
    return () => clearTimeout(timer);
  }, [maze]);

  const needsRating =
    isWanted && checked?.maze === maze && checked.problems.length === 0 && rated?.maze !== maze;
  useEffect(() => {
    if (!needsRating) return;
    let worker: Worker | undefined;
    const timer = setTimeout(() => {
      worker = new Worker(new URL('../../workshop/rating.worker.ts', import.meta.url), {
        type: 'module',
      });
      worker.addEventListener('message', ({ data }) => setRated({ maze, rating: data }));
      worker.postMessage(maze);
    }, WAIT_MS.rate);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [maze, needsRating]);

  return { problems: checked?.problems ?? [], rating: rated?.maze === maze ? rated.rating : null };
}
