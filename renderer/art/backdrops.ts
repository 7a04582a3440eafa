import { placeOfTheme, type Theme } from './themes';

const backdrops = import.meta.glob<string>('../../assets/art/backdrops/*.svg', {
  query: '?url',
  import: 'default',
  eager: true,
});

export function backdropOf(theme: Theme): string {
  return backdrops[`../../assets/art/backdrops/${placeOfTheme(theme)}.svg`]!;
}
