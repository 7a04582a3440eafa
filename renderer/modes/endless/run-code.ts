/**
 * A run as twelve letters and digits, for a friend to play. docs/maintainers/stored-formats.md has the
 * layout. Heroes and difficulties go by their places in their lists, so a new one is added at the end.
 */
import { DIFFICULTIES, type Difficulty } from '../../rules/tuning';
import { HERO_NAMES } from './heroes';
import { OPTIONS, type RunOptions } from './options';

export interface SharedRun {
  seed: number;
  difficulty: Difficulty;
  options: RunOptions;
}

export type CodeFault = 'none' | 'short' | 'long' | 'mistyped' | 'newer' | 'several' | 'maze';

/** Crockford's base 32, which has no letter that could be taken for a digit. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
export const CODE_LENGTH = 12;
const BITS = { seed: 32n, hero: 3n, moon: 4n, deck: 3n, difficulty: 2n, edition: 1n };
type Fields = Record<keyof typeof BITS, number>;
const FIELDS = Object.keys(BITS) as (keyof Fields)[];

/** A whole code leaves this remainder by a prime, which no wrong digit and no swap of two can keep. */
const CHECK = { bits: 15n, prime: 32_749n, remainder: 1031n };
/** Far more than any message that a code comes in. */
const MOST_CHARACTERS = 20_000;

/** `null` for a seed that only the command line could have given. */
export function codeOf({ seed, difficulty, options }: SharedRun): string | null {
  if (seed !== seed >>> 0) return null;
  const fields: Fields = {
    seed,
    hero: HERO_NAMES.indexOf(options.hero),
    moon: options.moon - 1,
    deck: options.deck - 1,
    difficulty: DIFFICULTIES.indexOf(difficulty),
    edition: 0,
  };
  const data = FIELDS.reduce((all, it) => (all << BITS[it]) | BigInt(fields[it]), 0n) << CHECK.bits;
  const whole = data + ((CHECK.prime + CHECK.remainder - (data % CHECK.prime)) % CHECK.prime);
  const digits = Array.from(whole.toString(32), (it) => DIGITS[parseInt(it, 32)]).join('');
  return digits.padStart(CODE_LENGTH, '0').match(/.{4}/g)!.join('-');
}

/** In any case and spacing, and among any other words. */
export function readCode(text: string): SharedRun | CodeFault {
  const plain = text.slice(0, MOST_CHARACTERS).normalize('NFKC').toUpperCase();
  const words = plain.match(/[\p{L}\p{N}]+/gu) ?? [];
  const runs = [...new Set(spellingsIn(words).flatMap((it) => dataOf(it) ?? []))].map(runOf);
  const playable = runs.filter((it) => it !== null);
  if (playable.length > 0) return playable.length > 1 ? 'several' : playable[0]!;
  if (runs.length > 0) return 'newer';
  if (words.some((it) => /^HMZ\d/.test(it))) return 'maze';

  const grouped = /[A-Z\d]{3,5}(?:\p{Pd}[A-Z\d]{1,5}){2,3}/u.exec(plain)?.[0];
  const { length } = grouped?.replace(/\p{Pd}/gu, '') ?? words.join('');
  if (length === 0 || length > 1.5 * CODE_LENGTH) return 'none';
  return length === CODE_LENGTH ? 'mistyped' : length < CODE_LENGTH ? 'short' : 'long';
}

/** Every row of whole words that is as long as a code. */
function spellingsIn(words: string[]): string[] {
  return words.flatMap((_, first) => {
    let row = '';
    for (let at = first; at < words.length && row.length < CODE_LENGTH; at++) row += words[at];
    return row.length === CODE_LENGTH ? row : [];
  });
}

function dataOf(spelling: string): bigint | null {
  const digits = Array.from(spelling.replace(/O/g, '0').replace(/[IL]/g, '1'), (it) =>
    DIGITS.indexOf(it),
  );
  if (digits.includes(-1)) return null;
  const whole = digits.reduce((all, it) => all * 32n + BigInt(it), 0n);
  return whole % CHECK.prime === CHECK.remainder ? whole >> CHECK.bits : null;
}

/** `null` if it asks for something that this version has not. */
function runOf(data: bigint): SharedRun | null {
  const fields = {} as Fields;
  for (const name of FIELDS.toReversed()) {
    fields[name] = Number(BigInt.asUintN(Number(BITS[name]), data));
    data >>= BITS[name];
  }
  const [hero, difficulty] = [HERO_NAMES[fields.hero], DIFFICULTIES[fields.difficulty]];
  const [moon, deck] = [fields.moon + 1, fields.deck + 1];
  const isKnown =
    fields.edition === 0 && OPTIONS.moon.includes(moon) && OPTIONS.deck.includes(deck);
  return hero && difficulty && isKnown
    ? { seed: fields.seed, difficulty, options: { hero, moon, deck } }
    : null;
}
