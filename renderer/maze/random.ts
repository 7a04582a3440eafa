/** A seeded generator whose whole state is one integer, so that it is saved with the game. */
export interface Random {
  state: number;
}

const GOLDEN_RATIO_BITS = 0x9e3779b9;

/** Spreads every bit of the input over the output, with MurmurHash3's constants. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Takes any safe integer. Neighbouring seeds give unrelated sequences. */
export function createRandom(seed: number): Random {
  return { state: scramble(seed ^ scramble(Math.floor(seed / 2 ** 32))) | 0 };
}

/** From 0 up to, but not including, `bound`. */
export function randomBelow(random: Random, bound: number): number {
  random.state = (random.state + GOLDEN_RATIO_BITS) | 0;
  return scramble(random.state) % bound;
}

/** `choices` must not be empty. */
export function pick<T>(random: Random, choices: readonly T[]): T {
  return choices[randomBelow(random, choices.length)]!;
}
