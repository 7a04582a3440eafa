import { ghostLayers } from '../../art/cast';
import type { World } from '../../rules/world';
import type { Translate } from '../../text/translator';
import type { HelpLine } from '../../ui/screens/help';
import { lineOfLesson, PUMPKIN } from './lessons';
import { showingsIn, type Showing } from './showing';

/** The basics, and then the tutor's lines, for whoever has forgotten them or was not there. */
export function helpOf(showings: readonly Showing[], t: Translate, game: World): HelpLine[] {
  const on = showingsIn(showings, game);
  const objective = on.findLast(([it]) => it.goal);
  const goal = objective?.[0].goal;
  const linesOf = ([it, self]: (typeof on)[number]): HelpLine[] => it.help?.(t, self) ?? [];
  const kinds = new Set(game.ghosts.map(({ kind }) => kind));
  return [
    ...(goal ? [lineOfLesson(t, goal)] : []),
    ...(objective ? linesOf(objective) : []),
    ...(game.countsLives ? [{ art: ghostLayers('wail', 'bold', 0), text: t('help.caught') }] : []),
    { art: PUMPKIN, text: t('help.pumpkin') },
    ...on.filter((it) => it !== objective).flatMap(linesOf),
    ...[...kinds].map((kind) => ({
      art: ghostLayers(kind, 'bold', 0),
      name: t(`ghost.${kind}`),
      text: t(`ghost.${kind}.habit`),
    })),
  ];
}
