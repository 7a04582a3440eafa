/** A measurement and the bounds that it has to keep within. */
export interface Figure {
  label: string;
  value: number;
  atLeast?: number;
  atMost?: number;
  below?: number;
}

/** A figure taken from no games is not a finite number, and meets no goal. */
export function isMet({
  value,
  atLeast = -Infinity,
  atMost = Infinity,
  below = Infinity,
}: Figure): boolean {
  return Number.isFinite(value) && value >= atLeast && value <= atMost && value < below;
}

export function lineFor(figure: Figure): string {
  const { label, value, atLeast, atMost, below } = figure;
  const written = (number) => number.toLocaleString('en', { maximumFractionDigits: 1 });
  const goal = Object.entries({ 'at least': atLeast, 'at most': atMost, below })
    .filter(([, bound]) => bound !== undefined)
    .map(([words, bound]) => `${words} ${written(bound)}`)
    .join(', ');
  const verdict = isMet(figure) ? '' : '  MISSED';
  return `  ${label.padEnd(56)}${written(value).padStart(10)}  ${goal}${verdict}`.trimEnd();
}
