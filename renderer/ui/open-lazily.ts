import type { ComponentChild } from 'preact';
import type { App } from '../app/app';

/** For when a part of the game that is loaded on first use cannot be, as its server has stopped. */
export function tellLoadFailed({ notices }: App): void {
  notices.post((t) => t('shell.loadFailed'));
}

/** Opens a screen whose code is loaded on first use, unless the player has moved on meanwhile. */
export function openLazily(app: App, name: string, view: Promise<ComponentChild>): void {
  const { screens } = app;
  const from = screens.top;
  view.then(
    (loaded) => screens.top === from && screens.open(name, loaded),
    () => tellLoadFailed(app),
  );
}
