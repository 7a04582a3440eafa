import { useLayoutEffect, useState } from 'preact/hooks';
import type { Show } from '../../app/show';
import type { Game } from '../../rules/arcade/game';

/** Something about a running game. The component is drawn again only when it changes. */
export function useGameValue<T extends string | number | boolean | null>(
  show: Show,
  read: (game: Game) => T,
): T {
  const [, setValue] = useState(() => read(show.game));
  useLayoutEffect(() => show.observe((game) => setValue(read(game))), [show]);
  return read(show.game);
}
