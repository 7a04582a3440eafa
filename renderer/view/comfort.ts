import type { Language } from '../text/languages';

/** The settings that change the picture. */
export interface Comfort {
  language: Language;
  highContrast: boolean;
  reducedMotion: boolean;
  reducedFlashing: boolean;
}
