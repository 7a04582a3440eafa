import type { ComponentChild } from 'preact';
import type { App } from '../app/app';

/** For when a part of the game that is loaded on first use cannot be, as its server has stopped. */
export function tellLoadFailed({ notices }: App): void {
  notices.post((t) => t('shell.loadFailed'));
}

/** Uses a part that is loaded on first use, unless the player has moved on meanwhile. */
export function whenLoaded<T>(app: App, loading: Promise<T>, use: (loaded: T) => void): void {
  const from = app.screens.top;
  loading.then(
    (loaded) => app.screens.top === from && use(loaded),
    () => tellLoadFailed(app),
  );
}

export function openLazily(app: App, name: string, view: Promise<ComponentChild>): void {
  whenLoaded(app, view, (loaded) => app.screens.open(name, loaded));
}
