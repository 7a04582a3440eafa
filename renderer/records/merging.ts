/** Rules for bringing together two values that began as one. */
import { dequal } from 'dequal/lite';

export type MergeRule<T> = (stored: T, incoming: T, base: T | undefined) => T;

/** Whichever has been changed. If both have, what is stored stays. */
export function changed<T>(stored: T, incoming: T, base: T | undefined): T {
  return dequal(stored, base) ? incoming : stored;
}

export function union<T>(stored: T[], incoming: T[]): T[] {
  return [...new Set([...stored, ...incoming])];
}

/** Applies a rule under each key that both have. */
export function byKey<T>(rule: MergeRule<T>): MergeRule<Record<string, T>> {
  return (stored, incoming, base = {}) => {
    const keys = union(Object.keys(stored), Object.keys(incoming));
    const entries = keys.map((key) => {
      const [a, b, before] = [stored, incoming, base].map((record) =>
        Object.hasOwn(record, key) ? record[key] : undefined,
      );
      if (a !== undefined && b !== undefined) return [key, rule(a, b, before)];
      // One side has either added it or taken it out.
      return [key, dequal(a ?? b, before) ? undefined : (a ?? b)];
    });
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  };
}

/** Applies each field's own rule. */
export function byField<T extends object>(rules: {
  [K in keyof T]: MergeRule<T[K]>;
}): MergeRule<T> {
  return (stored, incoming, base) => {
    const merged = { ...stored };
    for (const field in rules)
      merged[field] = rules[field](stored[field], incoming[field], base?.[field]);
    return merged;
  };
}
