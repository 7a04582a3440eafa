import type { JSX } from 'preact';
import { backdropOf, type Theme } from '../../art/themes';

export function Backdrop({ theme }: { theme: Theme }): JSX.Element {
  return <div class="backdrop" style={{ '--picture': `url("${backdropOf(theme)}")` }} />;
}
