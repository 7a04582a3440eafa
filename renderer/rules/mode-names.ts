export const MODES = ['arcade', 'rooftops', 'harvest', 'daily', 'endless', 'versus'] as const;
export type Mode = (typeof MODES)[number];
