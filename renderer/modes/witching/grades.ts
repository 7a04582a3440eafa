/** Bronze, silver and gold. They are no part of the rules, and can change without touching a replay. */
import type { Difficulty } from '../../rules/tuning';

export const GRADES = ['bronze', 'silver', 'gold'] as const;
export type Grade = (typeof GRADES)[number];

/** The least score for each. */
export type Marks = Record<Grade, number>;

/** In thousands: about the median scores of the three pilots, by course and then for the Daily. */
const THOUSANDS: Record<Difficulty, [number, number, number][]> = {
  gentle: [
    [80, 110, 150],
    [80, 110, 150],
    [80, 110, 150],
    [80, 110, 150],
    [80, 110, 150],
  ],
  normal: [
    [80, 110, 150],
    [80, 110, 150],
    [80, 110, 150],
    [80, 110, 150],
    [80, 110, 150],
  ],
  nightmare: [
    [80, 110, 150],
    [80, 110, 150],
    [80, 110, 150],
    [80, 110, 150],
    [80, 110, 150],
  ],
};

/** Courses count from 1. */
export function marksOf(course: number | 'daily', difficulty: Difficulty): Marks {
  const [bronze, silver, gold] = THOUSANDS[difficulty].at(course === 'daily' ? -1 : course - 1)!;
  return { bronze: 1000 * bronze, silver: 1000 * silver, gold: 1000 * gold };
}

export function gradeOf(score: number, marks: Marks): Grade | undefined {
  return GRADES.findLast((grade) => score >= marks[grade]);
}
