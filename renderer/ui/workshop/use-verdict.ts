import { useEffect, useMemo, useState } from 'preact/hooks';
import { checkMaze } from '../../maze/check';
import { scrolls, type Maze } from '../../maze/maze';
import type { Problem } from '../../maze/problem';
import type { Rating } from '../../workshop/rating';
import { isSurveyed, surveyRings, type RingSurvey } from '../../workshop/ring-survey';
import type { Jobs } from '../../workshop/verdict.worker';

/** How long the maze has to be left alone before the slower work on it begins. */
const WAIT_MS = { checkHugeMaze: 300, surveyRings: 300, rate: 600 };

interface Verdict {
  problems: Problem[];
  rating: Rating | null;
  /** `undefined` until it is known. In a huge maze it may be a few strokes behind. */
  survey: RingSurvey | null | undefined;
}

/** What is wrong with a maze, what its blocks take and, if nothing is wrong, what the pilots make of it. */
export function useVerdict(maze: Maze, isWanted: boolean): Verdict {
  const [checked, setChecked] = useState<{ maze: Maze; problems: Problem[] } | null>(null);
  const isHuge = scrolls(maze);

  useEffect(() => {
    const check = (): void => setChecked({ maze, problems: checkMaze(maze) });
    const timer = setTimeout(check, isHuge ? WAIT_MS.checkHugeMaze : 0);
    return () => clearTimeout(timer);
  }, [maze]);

  const isValid = checked?.maze === maze && checked.problems.length === 0;
  const rated = useWorker('rate', maze, isWanted && isValid);

  const isSurveyedApart = useMemo(() => isHuge && isSurveyed(maze), [maze]);
  const here = useMemo(() => (isHuge ? null : surveyRings(maze)), [maze]);
  const apart = useWorker('surveyRings', maze, isWanted && isSurveyedApart);
  const stillFits = apart?.maze.width === maze.width && apart.maze.height === maze.height;

  return {
    problems: checked?.problems ?? [],
    rating: rated?.maze === maze ? rated.result : null,
    survey: !isSurveyedApart ? here : stillFits ? apart.result : undefined,
  };
}

/** The last that another thread has answered, which may be of an earlier maze. */
function useWorker<J extends keyof Jobs>(job: J, maze: Maze, isWanted: boolean) {
  const [done, setDone] = useState<{ maze: Maze; result: ReturnType<Jobs[J]> } | null>(null);
  const isDue = isWanted && done?.maze !== maze;
  useEffect(() => {
    if (!isDue) return;
    let worker: Worker | undefined;
    const timer = setTimeout(() => {
      worker = new Worker(new URL('../../workshop/verdict.worker.ts', import.meta.url), {
        type: 'module',
      });
      worker.addEventListener('message', ({ data }) => setDone({ maze, result: data }));
      worker.postMessage({ job, maze });
    }, WAIT_MS[job]);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [maze, isDue]);
  return done;
}
