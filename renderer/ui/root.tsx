import { useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import type { App } from '../app/app';
import { AppContext, EntryContext } from './app-context';
import { UnsavedMark } from './saves/unsaved-mark';

export function Root({ app }: { app: App }): JSX.Element {
  const { screens, notices, preferences, store, input, t } = app;

  // Settings that the style sheets act on.
  useSignalEffect(() => {
    const { language, highContrast, reducedMotion } = preferences.value;
    const page = document.documentElement;
    page.lang = language;
    page.classList.toggle('high-contrast', highContrast);
    page.classList.toggle('reduced-motion', reducedMotion);
    page.classList.toggle('no-pointer', input.lastUsed.value !== 'pointer');
    page.style.setProperty('--text-size', String(store.profile.value.settings.textSize / 100));
  });

  return (
    <AppContext.Provider value={app}>
      {screens.stack.value.map((entry) => (
        <div class="layer" key={entry.key} inert={entry !== screens.top}>
          <EntryContext.Provider value={entry}>{entry.view}</EntryContext.Provider>
        </div>
      ))}
      <UnsavedMark />
      <div class="notices" role="alert">
        {notices.shown.value.map((notice) => (
          <p>{notice(t)}</p>
        ))}
      </div>
    </AppContext.Provider>
  );
}
