import type { JSX } from 'preact';
import type { Problem } from '../../maze/problem';
import { describeProblem } from '../../text/translator';
import { useApp } from '../app-context';
import { usePages } from './pager';

const PER_PAGE = 4;

interface Props {
  /** What keeps the maze from being played. */
  problems: Problem[];
  /** What is only worth knowing. */
  notes?: Problem[];
}

/** Every problem, with those that differ only in their place as one line. */
export function ProblemList({ problems, notes = [] }: Props): JSX.Element {
  const { t } = useApp();
  const alike = new Map<string, { first: Problem; count: number }>();
  for (const problem of problems) {
    const id = problem.key + JSON.stringify(problem.values);
    if (!alike.has(id)) alike.set(id, { first: problem, count: 0 });
    alike.get(id)!.count++;
  }
  const faults = [...alike.values()].map(({ first, count }) => {
    const cause = describeProblem(t, first);
    return count > 1 ? t('workshop.andMore', { cause, more: count - 1 }) : cause;
  });
  const lines = [
    ...faults.map((text) => <p class="problem">{text}</p>),
    ...(faults.length === 0 ? [<p class="aside">{t('editor.playable')}</p>] : []),
    ...notes.map((note) => <p class="aside">{describeProblem(t, note)}</p>),
  ];
  const [page, pager] = usePages(lines, PER_PAGE, { label: t('workshop.remarks') });
  return (
    <div class="list small problems">
      <div role="status">{page}</div>
      {pager}
    </div>
  );
}
