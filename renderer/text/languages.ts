/** Each language by its own name, which is never translated. */
export const LANGUAGE_NAMES = { en: 'English', fr: 'Français' } as const;

export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

/** The first of the system's languages that the game speaks. */
export function languageFor(preferred: readonly string[]): Language {
  const codes = preferred.map((tag) => tag.split('-')[0]!.toLowerCase());
  return codes.find((code): code is Language => Object.hasOwn(LANGUAGE_NAMES, code)) ?? 'en';
}
