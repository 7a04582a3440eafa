/**
 * Cuts a JSON object into its members as its bytes arrive, so that it is never in memory whole. A
 * member that is itself an object is a section, and is cut up in turn. Nothing is parsed here.
 *
 * A parser will not do: jsonc-parser needs the whole text, which may be gigabytes, and a member
 * that is damaged or over the limit has to be passed over without being held.
 */
import { gathered } from '../formats/inflate';

export interface Member {
  /** Each is JSON text. This one is `null` for a member of the outermost object. */
  section: string | null;
  name: string;
  /** `null` if it is over the limit. */
  value: Uint8Array | null;
}

export type Ending = 'whole' | 'cutShort' | 'damaged';

const [QUOTE, BACKSLASH, COLON, COMMA, BRACKET, BRACE, END_BRACKET, END_BRACE, SPACE] = Array.from(
  '"\\:,[{]} ',
  (mark) => mark.charCodeAt(0),
);
const MAX_NAME_BYTES = 1000;
const decoder = new TextDecoder();

export class JsonSplitter {
  private readonly maxValueBytes: number;
  private depth = 0;
  private isQuoted = false;
  private isEscaped = false;
  private isClosed = false;
  private hasStrayText = false;
  private endsInBrace = false;
  private section: string | null = null;
  private name: string | null = null;
  /** What has been read since the last mark at which the text is cut. */
  private parts: Uint8Array[] = [];
  private length = 0;

  constructor(maxValueBytes: number) {
    this.maxValueBytes = maxValueBytes;
  }

  /** Of the text so far. One that ends as an object does, yet inside a string, has a stray quote. */
  get ending(): Ending {
    if (this.hasStrayText || (this.isQuoted && this.endsInBrace)) return 'damaged';
    return this.isClosed ? 'whole' : 'cutShort';
  }

  /** Returns the members that end in this piece. */
  push(piece: Uint8Array): Member[] {
    const members: Member[] = [];
    let from = 0;
    const cutAt = (at: number, limit: number): Uint8Array | null => {
      this.hold(piece.subarray(from, at));
      const text = this.length > limit ? null : gathered(this.parts);
      [this.parts, this.length, from] = [[], 0, at + 1];
      return text;
    };

    for (let at = 0; at < piece.length; at++) {
      if (this.isQuoted) {
        at = this.passString(piece, at);
        continue;
      }
      const byte = piece[at]!;
      if (byte <= SPACE!) {
        if (at === from && this.length === 0) from++;
        continue;
      }
      const level = this.section === null ? 1 : 2;
      if (this.isClosed) this.hasStrayText = true;
      else if (byte === QUOTE) this.isQuoted = true;
      else if (byte === BRACE || byte === BRACKET) {
        if (++this.depth > 2 || byte === BRACKET) continue;
        cutAt(at, 0);
        [this.section, this.name] = [this.name, null];
      } else if (this.depth !== level) {
        if (byte === END_BRACE || byte === END_BRACKET) this.depth--;
      } else if (byte === COLON) {
        this.name ??= decoder.decode(cutAt(at, MAX_NAME_BYTES) ?? undefined).trim();
      } else if (byte === COMMA || byte === END_BRACE) {
        const value = cutAt(at, this.maxValueBytes);
        if (this.name !== null) members.push({ section: this.section, name: this.name, value });
        else if (value?.some((it) => it > SPACE!) ?? true) this.hasStrayText = true;
        this.name = null;
        if (byte === END_BRACE) [this.section, this.isClosed] = [null, --this.depth === 0];
      }
    }
    this.hold(piece.subarray(from));
    const last = piece.findLast((byte) => byte > SPACE!);
    if (last !== undefined) this.endsInBrace = last === END_BRACE;
    return members;
  }

  /** Returns where the closing quote is, or the piece's end. Nearly all of a backup passes here. */
  private passString(piece: Uint8Array, from: number): number {
    let at = this.isEscaped ? from + 1 : from;
    while (at < piece.length && piece[at] !== QUOTE) at += piece[at] === BACKSLASH ? 2 : 1;
    this.isEscaped = at > piece.length;
    this.isQuoted = at >= piece.length;
    return at;
  }

  private hold(part: Uint8Array): void {
    this.length += part.length;
    if (this.length <= Math.max(this.maxValueBytes, MAX_NAME_BYTES)) this.parts.push(part);
  }
}
