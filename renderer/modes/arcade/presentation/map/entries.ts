/** What the map has to say of each night, on the difficulty that is chosen. */
import type { Drawing } from '../../../../art/library';
import { KEEPER_PORTRAITS } from '../../../../art/keepers';
import { OBJECTIVE_ICONS } from '../../../../art/objectives';
import { medalsOffered, type Medal } from '../../../../contract/medals';
import { hasCleared, recordOf, type NightRecord } from '../../../../records/night-records';
import type { Profile } from '../../../../records/profile';
import { hasReached } from '../../../../records/progress';
import type { Translate } from '../../../../text/translator';
import { mazeName } from '../../../../ui/maze-name';
import { OCTOBER } from '../../campaign';
import { ARCADE_MAZES, keeperOf, objectiveOf, parOf } from '../../nights';

export interface Entry extends Omit<NightRecord, 'medals'> {
  night: number;
  name: string;
  /** Cleared is on any difficulty. One that has been passed by is only open. */
  state: 'cleared' | 'open' | 'locked';
  isKeepers: boolean;
  emblem: readonly Drawing[];
  objective: string;
  /** Its three, and then any that it no longer offers but the player holds. */
  medals: { medal: Medal; aim: string; isEarned: boolean }[];
}

export function entriesOf(profile: Profile, t: Translate): Entry[] {
  const terms = { mode: 'arcade', difficulty: profile.settings.difficulty } as const;
  return OCTOBER.map(({ feat }, index) => {
    const night = index + 1;
    const { medals: held, ...bests } = recordOf(profile.nights, terms, night);
    const [keeper, objective] = [keeperOf(night), objectiveOf(night)];
    const isOpen = hasReached(profile, { ...terms, firstNight: night });
    const aims = {
      feat: t(feat!.key, feat!.values),
      unhurt: t('medal.unhurt'),
      par: t('map.par', { score: parOf(night) }),
      wisps: t('map.earlierMedal'),
    };
    return {
      ...bests,
      night,
      name: mazeName(t, ARCADE_MAZES[index]!),
      state: hasCleared(profile.nights, terms.mode, night) ? 'cleared' : isOpen ? 'open' : 'locked',
      isKeepers: keeper !== undefined,
      emblem: keeper ? KEEPER_PORTRAITS[keeper] : OBJECTIVE_ICONS[objective!],
      objective: t(`map.goal.${keeper ?? objective!}`),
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
