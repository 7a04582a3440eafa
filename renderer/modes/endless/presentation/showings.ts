/** What the tutor and the pause's help say of a run. */
import { HAND } from '../../../mechanics/cards/cards';
import { handOf, inPlay, isBoon, numbersOf } from '../../../mechanics/cards/deck';
import { wordsOf } from '../../../mechanics/cards/presentation/words';
import { EARNED_LIVES, nextLifeAt } from '../../../mechanics/earned-lives/earned-lives';
import { after } from '../../../mechanics/presentation/lessons';
import { defineShowing, type Lesson, type Showing } from '../../../mechanics/presentation/showing';
import { PURSE, roomTonight } from '../../../mechanics/purse/purse';
import type { World } from '../../../rules/world';
import type { Translate } from '../../../text/translator';
import type { HelpLine } from '../../../ui/screens/help';

export const PURSE_ART = [{ art: 'cards/purse' }];

/** A run may be somebody's first game, and it begins among graves: its goal, rings and saving come before those. */
const RANKS_IN_A_RUN: Partial<Record<Lesson['id'], number>> = { goal: 31, graves: 55 };

export function rankedForARun(showing: Showing): Showing {
  const lessons = showing.lessons?.map((it) => ({ ...it, rank: RANKS_IN_A_RUN[it.id] ?? it.rank }));
  return { ...showing, lessons };
}

export const RUN_SHOWINGS: readonly Showing[] = [
  defineShowing(PURSE, {
    lessons: [
      {
        id: 'purse',
        art: PURSE_ART,
        rank: 80,
        applies: ({ state }) => state.tonight > 0,
        isLearned: after(5),
      },
      {
        id: 'purseFull',
        art: PURSE_ART,
        rank: 35,
        applies: (purse) => roomTonight(purse) === 0,
        isLearned: after(6),
      },
    ],
    help: (t, { tuning }) => [
      { art: PURSE_ART, text: t('endless.help.purse', { most: tuning.mostANight }) },
    ],
  }),
  defineShowing(HAND, {
    lessons: [
      {
        id: 'boon',
        rank: 25,
        applies: (cards) => inPlay(cards).some(isBoon),
        isLearned: after(6),
      },
    ],
  }),
  defineShowing(EARNED_LIVES, {
    help(t, self) {
      const score = nextLifeAt(self);
      return score
        ? [{ art: [{ art: 'medals/unhurt' }], text: t('endless.help.life', { score }) }]
        : [];
    },
  }),
];

/** Every card in play, the latest taken first. */
export function helpOfCards(t: Translate, game: World): HelpLine[] {
  const cards = HAND.of(game);
  return inPlay(cards)
    .toReversed()
    .map((name) => ({
      art: [{ art: `cards/${name}` }],
      name: t(`card.${name}`),
      text: wordsOf(t, name, numbersOf(cards, name), handOf(cards).includes(name)),
    }));
}
