/** A card's words are made from its own numbers, so that they cannot be untrue. */
import { STEPS_PER_TILE, TICKS_PER_SECOND } from '../../../rules/units';
import type { TextKey } from '../../../text/text-key';
import type { Translate } from '../../../text/translator';
import type { CardName } from '../deck';
import type { Numbers } from '../state';

type UnitIn<Key> = Key extends `unit.${infer Name}` ? Name : never;
type Unit = UnitIn<TextKey>;

/** Plain words, or one of the card's numbers by name. */
export type Piece = string | { number: string; text: string };

/** What a card's `takes` or `onceIn` counts. */
const COUNTED: Partial<Record<CardName, Unit>> = {
  thunder: 'everyLinks',
  helmet: 'everyNights',
  encore: 'wisps',
  'halo-boon': 'tiles',
  'chain-boon': 'rings',
  'bite-boon': 'ghosts',
  'plunder-boon': 'wisps',
  'speed-boon': 'sweets',
};

/** A number's name gives its unit. */
function measure(card: CardName, number: string, value: number): [Unit, number] {
  if (number === 'everyTicks')
    return [value === TICKS_PER_SECOND ? 'eachSecond' : 'everySeconds', value / TICKS_PER_SECOND];
  if (number.endsWith('Ticks')) return ['seconds', value / TICKS_PER_SECOND];
  // A share of the usual, which is said as how much more or less that is.
  if (number === 'percent') return ['percent', Math.abs(value - 100)];
  if (/percent|pays/i.test(number)) return ['percent', value];
  if (/^(reach|light|spacing)/.test(number)) return ['tiles', value / STEPS_PER_TILE];
  if (number === 'takes' || number === 'onceIn') return [COUNTED[card]!, value];
  return [number === 'cost' ? 'wisps' : (number as Unit), value];
}

export function amountOf(t: Translate, card: CardName, number: string, value: number): string {
  const [unit, count] = measure(card, number, value);
  return t(`unit.${unit}`, { count: Math.round(100 * count) / 100 });
}

/** No text has it, so it can mark where the numbers go. */
const MARK = '|';

function piecesOf(t: Translate, key: TextKey, card: CardName, numbers: Numbers): Piece[] {
  const marks = Object.fromEntries(Object.keys(numbers).map((it) => [it, MARK + it + MARK]));
  return t(key, marks)
    .split(MARK)
    .map((it, place) =>
      place % 2 === 0 ? it : { number: it, text: amountOf(t, card, it, numbers[it]!) },
    );
}

export function sentenceOf(t: Translate, card: CardName, numbers: Numbers): Piece[] {
  return piecesOf(t, `card.${card}.does`, card, numbers);
}

/** The small print: a Special's cost and rest, and what a hardship pays if it is held for good. */
export function termsOf(
  t: Translate,
  card: CardName,
  numbers: Numbers,
  isForGood = false,
): Piece[][] {
  const keys: (TextKey | false)[] = [
    'cost' in numbers && (numbers.cost === 0 ? 'term.free' : 'term.cost'),
    'restTicks' in numbers && 'term.restTicks',
    Boolean(numbers.guardsTicks) && 'term.guardsTicks',
    'pays' in numbers && isForGood && 'term.pays',
  ];
  return keys.flatMap((key) => (key ? [piecesOf(t, key, card, numbers)] : []));
}

/** All that a card's face says it does, as plain text. */
export function wordsOf(t: Translate, card: CardName, numbers: Numbers, isForGood = false): string {
  const terms = termsOf(t, card, numbers, isForGood).map((it) => `${plainly(it)}.`);
  return [plainly(sentenceOf(t, card, numbers)), ...terms].join(' ');
}

function plainly(pieces: Piece[]): string {
  return pieces.map((it) => (typeof it === 'string' ? it : it.text)).join('');
}
