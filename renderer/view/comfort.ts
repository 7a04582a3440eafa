/** The accessibility settings that change the picture. */
export interface Comfort {
  highContrast: boolean;
  reducedMotion: boolean;
  reducedFlashing: boolean;
}
