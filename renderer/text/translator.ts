import { createInstance } from 'i18next';
import en from '../../assets/text/en.json';
import fr from '../../assets/text/fr.json';
import type { Problem } from '../maze/problem';
import type { Language } from './languages';
import type { TextKey } from './text-key';

export type Translate = (key: TextKey, values?: Record<string, string | number>) => string;

const i18n = createInstance();
void i18n.init({
  resources: { en: { translation: en }, fr: { translation: fr } },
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

export function describeProblem(t: Translate, { key, values, at }: Problem): string {
  const cause = t(key, values);
  return at ? t('place.at', { cause, x: at.x, y: at.y }) : cause;
}
