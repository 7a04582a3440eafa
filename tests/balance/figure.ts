import type { Estimate } from './estimate';

/** A measurement and the bounds that it has to keep within. */
export interface Figure extends Estimate {
  label: string;
  atLeast?: number;
  atMost?: number;
  above?: number;
  /** For a goal that the game is known to miss: the figure then, which it may not get worse than. */
  knownAt?: number;
}

export const VERDICTS = {
  met: 'met',
  close: 'too close to call',
  short: 'MISSED, but within its noise',
  known: 'MISSED, as known',
  missed: 'MISSED',
  worse: 'MISSED, and worse than known',
};

/** Chance takes a figure this far from the truth about one time in twenty. */
const noiseOf = ({ error }: Figure): number => 2 * error;

/** How far inside its nearest bound a value is: negative if outside. */
const marginOf = ({ atLeast, above, atMost }: Figure, value: number): number =>
  Math.min(value - (atLeast ?? above ?? -Infinity), (atMost ?? Infinity) - value);

/** `undefined` with no goal. A figure taken from no games is not a finite number, and meets none. */
export function verdictOn(figure: Figure): keyof typeof VERDICTS | undefined {
  const { value, above, knownAt } = figure;
  const [margin, noise] = [marginOf(figure, value), noiseOf(figure)];
  if (marginOf(figure, 0) === Infinity) return undefined;
  if (!Number.isFinite(value + noise)) return 'missed';
  if (margin >= noise) return value === above ? 'missed' : 'met';
  if (margin >= 0) return 'close';
  if (margin >= -noise) return 'short';
  if (knownAt === undefined) return 'missed';
  // The known figure had as much noise as this one.
  return margin < marginOf(figure, knownAt) - Math.SQRT2 * noise ? 'worse' : 'known';
}

export const fails = (figure: Figure): boolean => ['missed', 'worse'].includes(verdictOn(figure));

export function lineFor(figure: Figure): string {
  const { label, value, atLeast, atMost, above, knownAt } = figure;
  const digits = noiseOf(figure) < 0.5 ? 2 : 1;
  const written = (number) => number.toLocaleString('en', { maximumFractionDigits: digits });
  const goal = Object.entries({
    'at least': atLeast,
    'at most': atMost,
    above,
    'known at': knownAt,
  })
    .filter(([, bound]) => bound !== undefined)
    .map(([words, bound]) => `${words} ${written(bound)}`)
    .join(', ');
  const noise = figure.error === 0 ? '' : `± ${written(noiseOf(figure))}`;
  const verdict = goal && `${goal}: ${VERDICTS[verdictOn(figure)]}`;
  return `  ${label.padEnd(62)}${written(value).padStart(9)} ${noise.padEnd(10)}${verdict}`.trimEnd();
}
