/** Keepers' voices, in semitones above the king's. Each is a step of the effects that they cry out in. */
export const VOICES = { deep: 0, gruff: 5, shrill: 15 };
