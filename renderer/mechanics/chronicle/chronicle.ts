/** What a run has come to so far, for its last screen and for the deeds that earn heroes. It changes nothing. */
import * as z from 'zod/mini';
import { defineMechanic } from '../../rules/mechanic';
import { count, name } from '../../rules/schema';
import type { GameEvent } from '../../rules/events';
import type { Active } from '../../rules/world';
import { HAND } from '../cards/cards';
import { inPlay } from '../cards/deck';
import { byCard } from '../cards/schema';

/** The nights that a card was in play, the times that it acted, and the points that it earned by that. */
const earning = z.object({ nights: count, times: count, points: count });
export type Earning = z.infer<typeof earning>;

/** The most in one ring and in one chain, and then totals. */
const deeds = z.object({ blocks: count, links: count, rings: count, bites: count, saved: count });
export type Deeds = z.infer<typeof deeds>;

const state = z.object({
  earnings: byCard<Earning>((_, it) => earning.safeParse(it).success),
  deeds,
  /** The cause of the last catch, as `hero-caught` names it. */
  caughtBy: z.nullable(name),
});

export type Chronicle = Active<object, z.infer<typeof state>>;

export const CHRONICLE = defineMechanic({
  id: 'chronicle',
  needs: [HAND],
  tuning: z.object({}),
  usual: {},
  state: {
    schema: state,
    atDusk: (_, lastNight) =>
      lastNight ?? {
        earnings: {},
        deeds: { blocks: 0, links: 0, rings: 0, bites: 0, saved: 0 },
        caughtBy: null,
      },
  },
  on: {
    atDusk(self) {
      for (const card of inPlay(HAND.of(self.world))) earningOf(self, card).nights++;
    },
    answer(self) {
      for (const event of self.world.events) note(self, event);
    },
  },
});

function earningOf({ state: { earnings } }: Chronicle, card: string): Earning {
  return (earnings[card] ??= { nights: 0, times: 0, points: 0 });
}

function note(self: Chronicle, event: GameEvent): void {
  const done = self.state.deeds;
  if (event.type === 'card-acted') {
    earningOf(self, event.card).times++;
    earningOf(self, event.card).points += event.points;
  } else if (event.type === 'ring-closed') {
    done.rings++;
    done.blocks = Math.max(done.blocks, event.blocks.length);
    done.links = Math.max(done.links, event.links);
  } else if (event.type === 'ghost-bitten') done.bites++;
  else if (event.type === 'wisp-saved') done.saved++;
  else if (event.type === 'hero-caught') self.state.caughtBy = event.by;
}
