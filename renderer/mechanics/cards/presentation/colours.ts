export const CANDY = '#ff8ad8';
export const ANGER = '#ff2a3c';
export const WITCHERY = '#9dff6a';
