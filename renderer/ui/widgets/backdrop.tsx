import type { JSX } from 'preact';
import { backdropOf } from '../../art/backdrops';
import type { Theme } from '../../art/themes';

/** The theme's picture, unless the address of another is given. */
export function Backdrop({
  theme,
  picture,
}: {
  theme: Theme;
  picture?: string | null;
}): JSX.Element {
  return <div class="backdrop" style={{ '--picture': `url("${picture ?? backdropOf(theme)}")` }} />;
}
