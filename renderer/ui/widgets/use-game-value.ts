import { useLayoutEffect, useState } from 'preact/hooks';
import type { Show } from '../../app/show';
import type { AnyGame } from '../../rules/modes';

/** Something about a running game. The component is drawn again only when it changes. */
export function useGameValue<T extends string | number | boolean | null>(
  show: Show,
  read: (game: AnyGame) => T,
): T {
  const [, setValue] = useState(() => read(show.game));
  useLayoutEffect(() => show.observe((game) => setValue(read(game))), [show]);
  return read(show.game);
}
