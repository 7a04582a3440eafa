/** RFC 4648 without padding: only letters and digits, which no chat program takes for markup. */
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';

export function toBase32(bytes: Uint8Array): string {
  const digits = regroup(bytes, 8, 5, digitsFor(bytes.length));
  return new TextDecoder().decode(digits.map((digit) => DIGITS.charCodeAt(digit)));
}

/** Reads that many bytes from the start of the text; `null` if it does not hold them. */
export function fromBase32(text: string, byteCount: number): Uint8Array | null {
  const letters = text.slice(0, digitsFor(byteCount));
  if (letters.length < digitsFor(byteCount) || /[^A-Z2-7]/.test(letters)) return null;
  const digits = new TextEncoder()
    .encode(letters)
    .map((code) => DIGITS.indexOf(String.fromCharCode(code)));
  return regroup(digits, 5, 8, byteCount);
}

function digitsFor(byteCount: number): number {
  return Math.ceil((byteCount * 8) / 5);
}

/** Cuts one stream of bits into groups of another size. Zeros follow its end. */
function regroup(groups: Uint8Array, fromBits: number, toBits: number, count: number): Uint8Array {
  let [held, heldBits, next] = [0, 0, 0];
  return new Uint8Array(count).map(() => {
    for (; heldBits < toBits; heldBits += fromBits)
      held = (held << fromBits) | (groups[next++] ?? 0);
    heldBits -= toBits;
    return (held >> heldBits) & ((1 << toBits) - 1);
  });
}
