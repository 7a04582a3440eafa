/** The settings as they take effect, with "follow the system" worked out. */
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Profile, Settings } from '../records/profile';
import { languageFor } from '../text/languages';
import type { Comfort } from '../view/comfort';

export function preferencesOf(profile: ReadonlySignal<Profile>): ReadonlySignal<Comfort> {
  const query = matchMedia('(prefers-reduced-motion: reduce)');
  const systemIsCalm = signal(query.matches);
  query.addEventListener('change', () => (systemIsCalm.value = query.matches));
  // No system tells a page about flashing, so that follows the preference for motion too.
  const isOn = (choice: Settings['reducedMotion']): boolean =>
    choice === 'system' ? systemIsCalm.value : choice === 'on';

  const language = computed(() => {
    const chosen = profile.value.settings.language;
    return chosen === 'system' ? languageFor(navigator.languages) : chosen;
  });
  const highContrast = computed(() => profile.value.settings.highContrast);
  const reducedMotion = computed(() => isOn(profile.value.settings.reducedMotion));
  const reducedFlashing = computed(() => isOn(profile.value.settings.reducedFlashing));

  // Built from plain values, so that saving a score is not mistaken for a change.
  return computed(() => ({
    language: language.value,
    highContrast: highContrast.value,
    reducedMotion: reducedMotion.value,
    reducedFlashing: reducedFlashing.value,
  }));
}
