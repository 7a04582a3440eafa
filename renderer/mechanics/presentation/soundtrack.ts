import { TOP_LAYER } from '../../audio/layers';
import type { Soundtrack } from '../../play/soundtrack';
import type { Active, World } from '../../rules/world';
import { showingsIn, type Showing } from './showing';

type Question<T> = (showing: Showing, self: Active) => T | undefined;

export function soundtrackOf(showings: readonly Showing[]): Soundtrack {
  const leadersLast = showings.toSorted((a, b) => Number(!b.leadsMusic) - Number(!a.leadsMusic));
  const answers = <T>(game: World, ask: Question<T>): T[] =>
    showingsIn(leadersLast, game)
      .map(([showing, self]) => ask(showing, self))
      .filter((said) => said !== undefined);
  const lastSay = <T>(game: World, ask: Question<T>): T | undefined => answers(game, ask).at(-1);
  return {
    effects: Object.assign({}, ...showings.map(({ sounds }) => sounds)),
    vary: (event, game) => lastSay(game, (it, self) => it.vary?.(self, event)),
    tuneOf: (game) =>
      lastSay(game, (it, self) => it.tuneOf?.(self)) ??
      (game.night % 2 === 1 ? 'mountain-king' : 'danse'),
    layersOf: (game) => lastSay(game, (it, self) => it.layersOf?.(self)) ?? TOP_LAYER,
    overlaysOf: (game) => answers(game, (it, self) => it.overlayOf?.(self)),
    isMuffled: (game) =>
      game.phase === 'surge' || (lastSay(game, (it, self) => it.isMuffled?.(self)) ?? false),
    urgencyOf: (game) => lastSay(game, (it, self) => it.urgencyOf?.(self)) ?? 0,
  };
}
