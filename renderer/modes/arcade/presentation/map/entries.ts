/** What the map has to say of each night, on the difficulty that is chosen. */
import { medalsOffered, type Medal } from '../../../../contract/medals';
import { hasCleared, recordOf, type NightRecord } from '../../../../records/night-records';
import type { Profile } from '../../../../records/profile';
import { hasReached } from '../../../../records/progress';
import type { Translate } from '../../../../text/translator';
import { OCTOBER } from '../../campaign';
import { keeperOf, parOf } from '../../nights';
import { goalOf, type Goal } from '../goal';

export interface Entry extends Goal, Omit<NightRecord, 'medals'> {
  night: number;
  /** Cleared is on any difficulty. One that has been passed by is only open. */
  state: 'cleared' | 'open' | 'locked';
  isKeepers: boolean;
  /** Its three, and then any that it no longer offers but the player holds. */
  medals: { medal: Medal; aim: string; isEarned: boolean }[];
}

export function entriesOf(profile: Profile, t: Translate): Entry[] {
  const terms = { mode: 'arcade', difficulty: profile.settings.difficulty } as const;
  return OCTOBER.map(({ feat }, index) => {
    const night = index + 1;
    const { medals: held, ...bests } = recordOf(profile.nights, terms, night);
    const isOpen = hasReached(profile, { ...terms, firstNight: night });
    const aims = {
      feat: t(feat!.key, feat!.values),
      unhurt: t('medal.unhurt'),
      par: t('map.par', { score: parOf(night) }),
      wisps: t('map.earlierMedal'),
    };
    return {
      ...bests,
      ...goalOf(night, t),
      night,
      state: hasCleared(profile.nights, terms.mode, night) ? 'cleared' : isOpen ? 'open' : 'locked',
      isKeepers: keeperOf(night) !== undefined,
      medals: [...new Set([...medalsOffered({ feat }), ...held])].map((medal) => ({
        medal,
        aim: aims[medal],
        isEarned: held.includes(medal),
      })),
    };
  });
}

export function describeBest(t: Translate, { best, earlierBest }: Entry): string[] {
  return [
    ...(best > 0 ? [t('tally.best', { score: best })] : []),
    ...(earlierBest > 0 ? [t('scores.earlierBest', { score: earlierBest })] : []),
  ];
}
