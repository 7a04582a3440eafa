/** Seeded changes to any JSON. They know nothing of what it means, so new fields are covered too. */
import { pick, randomBelow } from '../../renderer/maze/random';

const NUMBERS = [-1, 0, 1, 2, 3, 5, 10, 20, 100, 255, 1000, 2000, 50_000, 1e6, 2 ** 31, 2 ** 40];
const ODDITIES = [null, true, '', 'constructor', '__proto__', [], {}, [[]], [null], 0.5, 1e308];

/** Every place in the JSON, grouped by its path less the indexes, so that rare fields get their turn. */
function placesIn(holder, path = '', groups = new Map()) {
  const keys = Object.keys(holder);
  // The ends of a long list of numbers stand for the rest.
  const isLong = keys.length > 64 && typeof holder[0] === 'number';
  for (const key of isLong ? [...keys.slice(0, 32), ...keys.slice(-32)] : keys) {
    const kind = `${path}/${/^\d+$/.test(key) ? '' : key}`;
    if (!groups.has(kind)) groups.set(kind, []);
    groups.get(kind).push({ holder, key, kind });
    if (holder[key] && typeof holder[key] === 'object') placesIn(holder[key], kind, groups);
  }
  return groups;
}

function changedNumber(random, value) {
  const by = pick(random, [1, -1]);
  return pick(random, [
    value + by,
    value + by * 5,
    value + by * 10,
    value * 2,
    randomBelow(random, 2 * Math.min(Math.abs(value), 2 ** 30) + 8),
    pick(random, NUMBERS),
    pick(random, NUMBERS),
  ]);
}

function changedText(random, text, words) {
  if (words.has(text)) return pick(random, [...words]);
  const [at, mark] = [0, 0].map(() => randomBelow(random, text.length || 1));
  const run = Math.min(pick(random, [1, 1, 3, 200]), text.length - at);
  return pick(random, [
    text.slice(0, at) + (text[mark] ?? 'x').repeat(run) + text.slice(at + run),
    text.slice(0, at) + (text[mark] ?? 'x').repeat(run) + text.slice(at + run),
    text.replaceAll(text[at] ?? 'x', text[mark] ?? 'x'),
    text.slice(0, at),
    text.repeat(2),
  ]);
}

function changedList(random, list) {
  const at = randomBelow(random, list.length || 1);
  const copies = JSON.stringify(list[at] ?? 0).length > 1000 ? 2 : pick(random, [1, 2, 70, 1500]);
  return pick(random, [
    list.toSpliced(at, 1),
    list.slice(at),
    list.slice(0, at),
    list.toReversed(),
    list.toSpliced(at, 0, ...Array(copies).fill(list[at] ?? 0)),
  ]);
}

/** By kind of place, values that honest files hold there: mutations that a schema would let through. */
export function valuesSeenIn(samples) {
  const seen = new Map();
  for (const sample of samples) {
    for (const [kind, places] of placesIn(sample)) {
      if (!seen.has(kind)) seen.set(kind, new Set());
      for (const { holder, key } of places) seen.get(kind).add(JSON.stringify(holder[key]));
    }
  }
  return new Map([...seen].map(([kind, texts]) => [kind, [...texts]]));
}

/** Changes the JSON in place, in one to four places, and says where. */
export function mutate(random, json, seen) {
  const groups = [...placesIn(json).values()];
  const wordsOf = ({ kind }) =>
    new Set(
      (seen.get(kind) ?? []).filter((text) => /^"[a-z-]+"$/.test(text)).map((it) => JSON.parse(it)),
    );

  function changed(place) {
    const value = place.holder[place.key];
    const roll = randomBelow(random, 20);
    if (roll === 0) return undefined;
    if (roll === 1) return structuredClone(pick(random, ODDITIES));
    if (typeof value === 'boolean') return !value;
    if (roll >= 7 && typeof value === 'number') return changedNumber(random, value);
    if (roll >= 7 && typeof value === 'string') return changedText(random, value, wordsOf(place));
    if (roll >= 7 && Array.isArray(value)) return changedList(random, value);
    if (roll >= 14 && value === null) return randomBelow(random, 5);
    return JSON.parse(pick(random, seen.get(place.kind) ?? ['null']));
  }

  return Array.from({ length: pick(random, [1, 1, 1, 2, 2, 4]) }, () => {
    const group = pick(random, groups);
    const place = pick(random, group);
    const value = changed(place);
    // The same change everywhere keeps the states in step with each other.
    const places = randomBelow(random, 4) === 0 && typeof value !== 'object' ? group : [place];
    for (const { holder, key } of places) holder[key] = value;
    return `${place.kind} = ${JSON.stringify(value)?.slice(0, 60)}`;
  });
}
