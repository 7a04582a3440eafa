/** The game's own code, for specs. Much of it needs Vite, which Playwright does not use. */
import { bundled } from '../bench/bundled';

export const gameCode = await bundled('tests/browser/game-code-entry.ts');
