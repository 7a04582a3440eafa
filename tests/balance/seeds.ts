/**
 * A game that is tuned until some seeds meet its goals has learnt those seeds. So tuning has its
 * own, as do tests and examples, and the figures that are reported come from far beyond them.
 */
export const FIRST_SEEDS = { tuning: 1, report: 9_000_001 };

export const seedsFrom = (first) => (count) => Array.from({ length: count }, (_, i) => first + i);
