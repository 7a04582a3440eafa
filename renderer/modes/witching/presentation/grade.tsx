import type { JSX } from 'preact';
import type { Drawing } from '../../../art/library';
import { useApp } from '../../../ui/app-context';
import { Figure } from '../../../ui/widgets/figure';
import { GRADES, type Grade, type Marks } from '../grades';
import './courses.css';

export const drawingOf = (grade: Grade): Drawing => ({ art: `grades/${grade}` });

export function GradeFigure({
  grade,
  isEarned = true,
}: {
  grade: Grade;
  isEarned?: boolean;
}): JSX.Element {
  return (
    <span class={`medal ${isEarned ? 'earned' : ''}`}>
      <Figure layers={[drawingOf(grade)]} />
    </span>
  );
}

/** The three medals and what each takes, lit as far as the score has come. In full, the figures would run together. */
export function MarksRow({ marks, score }: { marks: Marks; score: number }): JSX.Element {
  const { t } = useApp();
  return (
    <span class="marks">
      {GRADES.map((grade) => (
        <span>
          <GradeFigure grade={grade} isEarned={score >= marks[grade]} />
          <span class="unseen">{t(`grade.${grade}`)}</span>
          {t('grade.mark', { millions: marks[grade] / 1_000_000 })}
        </span>
      ))}
    </span>
  );
}
