import type { App } from '../app/app';
import type { ModeName } from '../modes/registry';
import { whenLoaded } from './open-lazily';
import type { Presentation } from './presentation';

const loaders = import.meta.glob<Presentation>(
  ['../modes/*/presentation/index.tsx', '!../modes/arcade/**'],
  { import: 'default' },
);
const loaded = new Map<ModeName, Presentation>();

/** For Arcade's, which is part of the title's own bundle. */
export function addPresentation(mode: ModeName, presentation: Presentation): void {
  loaded.set(mode, presentation);
}

export async function loadPresentation(mode: ModeName): Promise<Presentation> {
  if (!loaded.has(mode))
    loaded.set(mode, await loaders[`../modes/${mode}/presentation/index.tsx`]!());
  return loaded.get(mode)!;
}

/** At once if it has been loaded, so that a game begins on the press that asked for it. */
export function withPresentation(app: App, mode: ModeName, use: (it: Presentation) => void): void {
  const presentation = loaded.get(mode);
  if (presentation) use(presentation);
  else whenLoaded(app, loadPresentation(mode), use);
}
