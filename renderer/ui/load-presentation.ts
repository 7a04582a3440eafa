import type { App } from '../app/app';
import type { ModeName } from '../modes/registry';
import { whenLoaded } from './open-lazily';
import type { Presentation } from './presentation';

const loaders = import.meta.glob<Presentation>('../modes/*/presentation/index.tsx', {
  import: 'default',
});
const loaded = new Map<ModeName, Presentation>();

export async function loadPresentation(mode: ModeName): Promise<Presentation> {
  const presentation = await loaders[`../modes/${mode}/presentation/index.tsx`]!();
  loaded.set(mode, presentation);
  return presentation;
}

/** At once if it has been loaded, so that a game begins on the press that asked for it. */
export function withPresentation(app: App, mode: ModeName, use: (it: Presentation) => void): void {
  const presentation = loaded.get(mode);
  if (presentation) use(presentation);
  else whenLoaded(app, loadPresentation(mode), use);
}
