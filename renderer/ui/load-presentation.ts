import type { App } from '../app/app';
import type { ModeName } from '../runs/catalogue';
import { whenLoaded } from './open-lazily';
import type { Presentation } from './presentation';

type Load = (mode: ModeName) => Promise<Presentation>;

let load: Load;
let loaded: Partial<Record<ModeName, Presentation>>;

/** Before any screen opens: those that came with the title, and how to come by the rest. */
export function providePresentations(atHand: typeof loaded, loadAnother: Load): void {
  loaded = { ...atHand };
  load = loadAnother;
}

export async function loadPresentation(mode: ModeName): Promise<Presentation> {
  return (loaded[mode] ??= await load(mode));
}

/** At once if it has been loaded, so that a game begins on the press that asked for it. */
export function withPresentation(app: App, mode: ModeName, use: (it: Presentation) => void): void {
  const presentation = loaded[mode];
  if (presentation) use(presentation);
  else whenLoaded(app, loadPresentation(mode), use);
}
