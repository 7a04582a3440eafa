/**
 * Text as it takes least of localStorage, whose quota counts UTF-16 units: deflated, at fifteen bits
 * to a unit. Sixteen would make lone surrogates, which not every browser stores as given.
 */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

/** No JSON begins with it. */
const MARK = '~';
const BITS = 15;
/** Clear of the control characters. */
const FIRST_UNIT = 0x100;

/** The last group is filled up with zeros, which inflating never reaches. */
function regrouped(values: Iterable<number>, fromBits: number, toBits: number): number[] {
  const groups: number[] = [];
  let [held, count] = [0, 0];
  for (const value of values) {
    held |= value << count;
    for (count += fromBits; count >= toBits; count -= toBits) {
      groups.push(held & ((1 << toBits) - 1));
      held >>>= toBits;
    }
  }
  if (count > 0) groups.push(held);
  return groups;
}

export function packText(text: string): string {
  const groups = regrouped(deflateSync(strToU8(text)), 8, BITS);
  return MARK + groups.map((group) => String.fromCharCode(FIRST_UNIT + group)).join('');
}

/** What is not packed, or will not unpack, comes back as it is, for its reader to judge. */
export function unpackText(stored: string): string {
  if (!stored.startsWith(MARK)) return stored;
  const groups = Array.from(stored.slice(MARK.length), (unit) => unit.charCodeAt(0) - FIRST_UNIT);
  try {
    return strFromU8(inflateSync(Uint8Array.from(regrouped(groups, BITS, 8))));
  } catch {
    return stored;
  }
}
