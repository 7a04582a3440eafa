import { createInstance } from 'i18next';
import type { Language } from './languages';
import { writtenNumber } from './numbers';
import type { Remark } from './remark';
import type { TextKey } from './text-key';

export type Translate = (key: TextKey, values?: Record<string, string | number>) => string;

/** As text, so that only a language that is used is parsed. */
const files = import.meta.glob<string>('../../assets/text/*/*.json', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A language is a folder, with a file for each part of the game. */
export function stringsOf(language: Language): Record<string, string> {
  const own = Object.entries(files).filter(([path]) => path.includes(`/${language}/`));
  return Object.assign({}, ...own.map(([, json]) => JSON.parse(json)));
}

const i18n = createInstance();
void i18n.init({
  resources: {},
  lng: 'en',
  initAsync: false,
  keySeparator: false,
  nsSeparator: false,
  // The result is only ever written as text, never as markup.
  interpolation: { escapeValue: false },
});
// i18next's own makes a new `Intl.NumberFormat` for each new value, and keeps them all.
i18n.services.formatter!.add('number', (value, language, { style }) =>
  writtenNumber(value, language as Language, style),
);

export function translator(language: Language): Translate {
  i18n.store.data[language] ??= { translation: stringsOf(language) };
  return (key, values) =>
    i18n.t(key, { lng: language, count: values?.count as number, replace: values });
}

export function describeProblem(t: Translate, { key, values, at, night }: Remark): string {
  const cause = t(key, values);
  const placed = at ? t('place.at', { cause, x: at.x, y: at.y }) : cause;
  return night ? t('packs.inMaze', { night, cause: placed }) : placed;
}
