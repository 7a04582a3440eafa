import { createInstance } from 'i18next';
import { LANGUAGES, type Language } from './languages';
import type { Remark } from './remark';
import type { TextKey } from './text-key';

export type Translate = (key: TextKey, values?: Record<string, string | number>) => string;

const files = import.meta.glob<Record<string, string>>('../../assets/text/*/*.json', {
  import: 'default',
  eager: true,
});

/** A language is a folder, with a file for each part of the game. */
export function stringsOf(language: Language): Record<string, string> {
  const own = Object.entries(files).filter(([path]) => path.includes(`/${language}/`));
  return Object.assign({}, ...own.map(([, strings]) => strings));
}

const i18n = createInstance();
void i18n.init({
  resources: Object.fromEntries(LANGUAGES.map((code) => [code, { translation: stringsOf(code) }])),
  lng: 'en',
  initAsync: false,
  keySeparator: false,
  nsSeparator: false,
  // The result is only ever written as text, never as markup.
  interpolation: { escapeValue: false },
});

export function translator(language: Language): Translate {
  return (key, values) =>
    i18n.t(key, { lng: language, count: values?.count as number, replace: values });
}

export function describeProblem(t: Translate, { key, values, at, night }: Remark): string {
  const cause = t(key, values);
  const placed = at ? t('place.at', { cause, x: at.x, y: at.y }) : cause;
  return night ? t('packs.inMaze', { night, cause: placed }) : placed;
}
