import type { Language } from './languages';

type Style = 'decimal' | 'percent';

const formats = new Map<string, Intl.NumberFormat>();

/** The first takes as long as a frame to make, so it is best asked for ahead of play. */
export function numberFormatOf(language: Language, style: Style = 'decimal'): Intl.NumberFormat {
  const key = `${language} ${style}`;
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(language, { style }));
  return formats.get(key)!;
}

export function writtenNumber(value: number, language: Language, style?: Style): string {
  // Every language here writes these alike, so a game can begin before any format is made.
  const isPlain = !style && Number.isInteger(value) && value >= 0 && value < 1000;
  return isPlain ? String(value) : numberFormatOf(language, style).format(value);
}
