/** What Windows and macOS know the game by. A new one would install beside the old game. */
export const APP_ID = 'hallowmaze.game';
