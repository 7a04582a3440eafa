/** Where text stops being JSON. Engines say so in English, each in its own way, or not at all. */

const TOKEN =
  /[ \t\r\n]*(?:([{}[\]:,])|("[ !#-[\]-\uffff]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[ !#-[\]-\uffff]*)*")|(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)|)/y;

/** Both count from 1. */
export function placeOfFault(text: string): { line: number; column: number } {
  const lines = text.slice(0, faultIn(text)).split(/\r\n|\r|\n/);
  return { line: lines.length, column: lines.at(-1)!.length + 1 };
}

function faultIn(text: string): number {
  const closers: string[] = [];
  // What may come next: marks as themselves, `k` for a key and `v` for a value.
  let allowed = 'v';
  TOKEN.lastIndex = text.search(/\S/);
  for (;;) {
    const [, mark, string, plain] = TOKEN.exec(text)!;
    const opens = mark === '{' || mark === '[';
    const kind = string && allowed.includes('k') ? 'k' : opens || string || plain ? 'v' : mark;
    if (!kind || !allowed.includes(kind))
      return TOKEN.lastIndex - (mark ?? string ?? plain ?? '').length;
    if (opens) closers.push(mark === '{' ? '}' : ']');
    else if (kind === '}' || kind === ']') closers.pop();
    const closer = closers.at(-1);
    const item = closer === '}' ? 'k' : 'v';
    if (opens) allowed = item + closer;
    else allowed = { k: ':', ':': 'v', ',': item }[kind] ?? (closer ? `,${closer}` : '');
  }
}
