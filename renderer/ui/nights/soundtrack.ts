import { placeOfTheme, themeOf } from '../../art/themes';
import { TOP_LAYER } from '../../audio/layers';
import type { EffectTable, Soundtrack } from '../../play/soundtrack';
import type { NightsEvent } from '../../rules/nights/events';
import { sweetsNeeded, sweetsStillNeeded } from '../../rules/nights/gate';
import { isTimeSlow } from '../../rules/nights/mercy';
import type { Nights } from '../../rules/nights/state';
import { multiplierOf } from '../../rules/nights/wisps/lines';

const EFFECTS: EffectTable<NightsEvent> = {
  'hunter-howled': 'howl',
  'hunter-fled': 'yelp',
  'hunter-crouched': 'growl',
  'hunter-sprang': 'pounce',
  'hunter-landed': 'crash',
  'hero-landed': 'land',
  'hero-climbed': 'land',
  'hero-mended': 'mend',
  'bat-appeared': 'bat-appears',
  'bat-eaten': 'bat-eaten',
  'bat-left': null,
  'wisp-woke': 'wisp-woke',
  'wisp-regained': 'wisp-regained',
  'multiplier-rose': 'multiplier-up',
  'wisps-stolen': 'wisps-stolen',
  'wisp-slipped': 'wisp-slipped',
  'save-began': null,
  'surge-began': 'surge',
  'wisp-saved': 'wisp-saved',
  'save-ended': 'save-small',
  'gate-opened': 'gate-opened',
  'maze-restocked': 'restock',
  'partner-rescued': 'rescue',
  'all-sweets': 'all-sweets',
  'near-miss': 'near-miss',
  'time-slowed': 'time-slows',
  'grave-stirred': 'grave-stirs',
  'hand-grabbed': 'hand-grabs',
  'hero-hid': 'corn-rustles',
  'hero-given-away': 'crow',
  'hero-waded': 'splash',
  'passage-taken': 'passage',
  'door-pushed': 'door-swings',
  'pumpkin-regrown': null,
  'king-warned': 'king-warns',
  'king-struck': 'king-strikes',
  'king-hurt': 'king-hurt',
  'king-enraged': 'king-enraged',
  'king-fell': 'king-falls',
};

export const NIGHTS_SOUNDTRACK: Soundtrack<Nights> = {
  effects: EFFECTS,
  vary(event, { tuning }) {
    if ('length' in event) return { step: event.length - 1 };
    if ('chain' in event && event.points > 0) return { effect: 'stunt', step: event.chain - 1 };
    if (event.type === 'wisp-saved') return { step: event.nth - 1 };
    if (event.type === 'multiplier-rose') return { step: event.multiplier - 2 };
    if (event.type === 'save-ended' && event.count >= tuning.wisps!.surgeFrom)
      return { effect: 'save-big' };
  },
  /** With wisps, each place has a tune of its own. */
  tuneOf: ({ wisps, night, plan }) =>
    wisps.length > 0
      ? placeOfTheme(themeOf(plan.maze))
      : night % 2 === 1
        ? 'mountain-king'
        : 'danse',
  /** A layer comes in with each rise of the multiplier. */
  layersOf: (game) =>
    game.wisps.length > 0 && game.pours.length === 0
      ? Math.min(
          TOP_LAYER,
          Math.max(...game.heroes.map(({ seat }) => multiplierOf(game, seat))) - 1,
        )
      : TOP_LAYER,
  /** A pumpkin does not frighten the king. */
  playsThroughFright: ({ king }) => king !== null,
  isMuffled: (game) => isTimeSlow(game) || game.phase === 'surge',
  urgencyOf: (game) =>
    game.king ? game.king.phase / 3 : 1 - sweetsStillNeeded(game) / sweetsNeeded(game),
};
