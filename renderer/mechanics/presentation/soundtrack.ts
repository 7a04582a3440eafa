import { TOP_LAYER } from '../../audio/layers';
import type { Soundtrack } from '../../play/soundtrack';
import type { Active, World } from '../../rules/world';
import { showingsIn, type Showing } from './showing';

export function soundtrackOf(showings: readonly Showing[]): Soundtrack {
  const lastSay = <T>(
    game: World,
    ask: (showing: Showing, self: Active) => T | undefined,
  ): T | undefined =>
    showingsIn(showings, game)
      .map(([showing, self]) => ask(showing, self))
      .findLast((said) => said !== undefined);
  return {
    effects: Object.assign({}, ...showings.map(({ sounds }) => sounds)),
    vary: (event, game) => lastSay(game, (it, self) => it.vary?.(self, event)),
    tuneOf: (game) =>
      lastSay(game, (it, self) => it.tuneOf?.(self)) ??
      (game.night % 2 === 1 ? 'mountain-king' : 'danse'),
    layersOf: (game) => lastSay(game, (it, self) => it.layersOf?.(self)) ?? TOP_LAYER,
    playsThroughFright: (game) => lastSay(game, (it) => it.playsThroughFright) ?? false,
    isMuffled: (game) =>
      game.phase === 'surge' || (lastSay(game, (it, self) => it.isMuffled?.(self)) ?? false),
    urgencyOf: (game) => lastSay(game, (it, self) => it.urgencyOf?.(self)) ?? 0,
  };
}
