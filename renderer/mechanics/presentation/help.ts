import { ghostLayers } from '../../art/cast';
import type { World } from '../../rules/world';
import type { Translate } from '../../text/translator';
import type { HelpLine } from '../../ui/screens/help';
import { lineOfLesson } from './lessons';
import { showingsIn, type Showing } from './showing';

/** The tutor's lines, for whoever has forgotten them or was not there. */
export function helpOf(showings: readonly Showing[], t: Translate, game: World): HelpLine[] {
  const on = showingsIn(showings, game);
  const goal = on.findLast(([it]) => it.goal)?.[0].goal;
  const kinds = new Set(game.ghosts.map(({ kind }) => kind));
  return [
    ...(goal ? [lineOfLesson(t, goal)] : []),
    ...on.flatMap(([it, self]) => it.help?.(t, self) ?? []),
    ...[...kinds].map((kind) => ({
      art: ghostLayers(kind, 'bold', 0),
      name: t(`ghost.${kind}`),
      text: t(`ghost.${kind}.habit`),
    })),
  ];
}
