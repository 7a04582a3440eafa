import type { TextKey } from '../../text/text-key';
import type { Translate } from '../../text/translator';

const NAMED: Record<string, TextKey> = {
  Enter: 'key.enter',
  Space: 'key.space',
  Escape: 'key.escape',
  ShiftLeft: 'key.leftShift',
  ShiftRight: 'key.rightShift',
  ControlLeft: 'key.leftControl',
  ControlRight: 'key.rightControl',
  AltLeft: 'key.leftAlt',
  AltRight: 'key.rightAlt',
  Backspace: 'key.backspace',
  CapsLock: 'key.capsLock',
  NumLock: 'key.numLock',
  ScrollLock: 'key.scrollLock',
  Insert: 'key.insert',
  Delete: 'key.delete',
  Home: 'key.home',
  End: 'key.end',
  PageUp: 'key.pageUp',
  PageDown: 'key.pageDown',
  PrintScreen: 'key.printScreen',
  ContextMenu: 'key.menu',
};

/** As on an American keyboard, for browsers that do not tell the layout. */
const SIGNS: Record<string, string> = {
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  IntlBackslash: '<',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  // The keypad's own.
  Add: '+',
  Subtract: '−',
  Multiply: '×',
  Divide: '/',
  Decimal: '.',
};

/** What is printed on the key with that `KeyboardEvent.code`. */
export function keyName(
  t: Translate,
  code: string,
  printedOn: (code: string) => string | undefined,
): string {
  if (Object.hasOwn(NAMED, code)) return t(NAMED[code]!);
  const onKeypad = /^Numpad(.+)/.exec(code)?.[1];
  if (onKeypad) return t('key.keypad', { key: keyName(t, onKeypad, () => undefined) });
  const usual = Object.hasOwn(SIGNS, code) ? SIGNS[code]! : code.replace(/^(Key|Digit)/, '');
  return printedOn(code)?.toUpperCase() ?? usual;
}
