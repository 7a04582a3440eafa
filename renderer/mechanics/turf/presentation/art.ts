import type { Drawing } from '../../../art/library';

/** On the blocks of whoever leads. */
export const CROWN: Drawing = { art: 'versus/crown' };
export const CANDLE: Drawing = { art: 'versus/candle' };
