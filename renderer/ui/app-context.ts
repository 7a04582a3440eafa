import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { App } from '../app/app';
import type { ScreenEntry } from '../app/screen-stack';

export const AppContext = createContext<App>(null!);
export const EntryContext = createContext<ScreenEntry>(null!);

export function useApp(): App {
  return useContext(AppContext);
}

/** Whether the screen that this component is on has nothing over it. */
export function useIsOnTop(): boolean {
  return useApp().screens.top === useContext(EntryContext);
}
