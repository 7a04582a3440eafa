import type { ComponentChild } from 'preact';
import type { App } from '../app/app';

/** Opens a screen whose code is loaded on first use, unless the player has moved on meanwhile. */
export function openLazily({ screens }: App, name: string, view: Promise<ComponentChild>): void {
  const from = screens.top;
  void view.then((loaded) => screens.top === from && screens.open(name, loaded));
}
