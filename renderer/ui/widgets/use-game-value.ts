import { useLayoutEffect, useState } from 'preact/hooks';
import type { LiveGame } from '../../play/live-game';
import type { World } from '../../rules/world';

/** Something about a running game. The component is drawn again only when it changes. */
export function useGameValue<T extends string | number | boolean | null>(
  live: LiveGame,
  read: (game: World) => T,
): T {
  const [, setValue] = useState(() => read(live.game));
  useLayoutEffect(() => live.observe((game) => setValue(read(game))), [live]);
  return read(live.game);
}
