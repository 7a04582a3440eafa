/** What a raid has cost and how it ended. The rules keep only a count, so it is gathered from events. */
import { seconds, type Ticks } from '../../../rules/units';
import type { HarvestEvent } from '../rules/events';
import type { Harvest } from '../rules/state';

type EventOf<Type> = Extract<HarvestEvent, { type: Type }>;

export interface RaidNews {
  /** Extractors wrecked. */
  losses: number;
  /** Fewer than that, if the night was taken up in the middle of the raid. */
  wrecks: readonly EventOf<'wrecked'>[];
  /** `until` is on the play clock. */
  ending: (EventOf<'raid-repelled' | 'raid-ended'> & { until: Ticks }) | null;
}

export const NO_NEWS: RaidNews = { losses: 0, wrecks: [], ending: null };
const ENDING_TICKS = seconds(8);

/** To be asked after every tick. It returns the same object while there is nothing new. */
export function raidNewsAfter(before: RaidNews, { events, raid, clock }: Harvest): RaidNews {
  let news = raid && before.ending ? NO_NEWS : before;
  for (const event of events) {
    if (event.type === 'wrecked')
      news = { ...news, losses: news.losses + 1, wrecks: [...news.wrecks, event] };
    else if (event.type === 'raid-repelled' || event.type === 'raid-ended')
      news = { ...news, ending: { ...event, until: clock + ENDING_TICKS } };
  }
  if (raid) return raid.losses === news.losses ? news : { ...news, losses: raid.losses };
  return news.ending && clock < news.ending.until ? news : NO_NEWS;
}
