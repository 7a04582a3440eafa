/** Bronze, silver and gold. They are no part of the rules, and can change without touching a replay. */

export const GRADES = ['bronze', 'silver', 'gold'] as const;
export type Grade = (typeof GRADES)[number];

/** The least score for each. */
export type Marks = Record<Grade, number>;

/** In thousands, by course and then for the Daily. */
type Table = [bronze: number, silver: number, gold: number][];

/** About the median scores of the three pilots. They serve for every difficulty, since the harder ones are faster too. */
const TODAYS: Table = [
  [1900, 2400, 3300],
  [2100, 2800, 3700],
  [2200, 2900, 3800],
  [2200, 2700, 3600],
  [2300, 3000, 3900],
];

/** From when sweets cleared a quarter. They never change, so that a medal won then is kept. */
export const BEFORE_RINGS: Table = [
  [230, 340, 500],
  [270, 390, 630],
  [280, 440, 660],
  [280, 430, 650],
  [270, 420, 640],
];

/** Courses count from 1. */
export function marksOf(course: number | 'daily', table = TODAYS): Marks {
  const [bronze, silver, gold] = table.at(course === 'daily' ? -1 : course - 1)!;
  return { bronze: 1000 * bronze, silver: 1000 * silver, gold: 1000 * gold };
}

export function medalScoresOf(course: number | 'daily', table = TODAYS): number[] {
  return Object.values(marksOf(course, table));
}

export function gradeOf(score: number, marks: Marks): Grade | undefined {
  return GRADES.findLast((grade) => score >= marks[grade]);
}
