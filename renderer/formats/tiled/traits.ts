/** A trait is a word that a custom property says of a tile or an object, such as "big". */
import { readProperties } from './schema';
import { tidy } from './symbols';
import { isTrait } from './vocabulary';

/** A template's are gone through again for each of its objects. */
const MOST_TRAITS = 8;
/** A property that was added and given no value is there as a mark. */
const YES = /^(true|yes|1|)$/i;

/** By the name of the property. */
export type Traits = ReadonlyMap<string, string>;

export const NO_TRAITS: Traits = new Map();

/** `big: true` and `size: "big"` both give "big". A property overrides an inherited one. */
export function traitsIn(properties: object | null | undefined, inherited = NO_TRAITS): Traits {
  const own = readProperties(properties);
  if (own.size === 0) return inherited;
  const said = [...own]
    .filter(([, value]) => typeof value !== 'object')
    .map(([name, value]) => [name, tidy(YES.test(`${value}`) ? name : `${value}`)] as const)
    .filter(([, word]) => isTrait(word));
  const kept = [...inherited].filter(([name]) => !own.has(name));
  return new Map([...said, ...kept].slice(0, MOST_TRAITS));
}
