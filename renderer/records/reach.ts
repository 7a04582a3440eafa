/** How far the player has come in each campaign: by its nights' ids in a mode, by position in a pack. */
import * as z from 'zod/mini';
import { MODES } from '../modes/registry';
import type { Setup } from '../runs/setup';
import { byField, byKey, union } from './merging';
import { campaignOfPack } from './own-packs';

const reach = z.object({ lastNight: z.int(), furthestNight: z.int() });
/** As the campaign now stands, counting from 1. `lastNight` is the one to go on from. */
export type Reach = z.infer<typeof reach>;

/** Every night reached is listed, so that none is locked again when nights change places. */
const road = z.object({ lastNight: z.string(), reached: z.array(z.string()) });
type Road = z.infer<typeof road>;

export const reachInModes = z.record(z.string(), road);
export const reachInPacks = z.record(z.string(), reach);

interface Reaches {
  progress: Record<string, Road>;
  packs: Record<string, Reach>;
}

type Where = Pick<Setup, 'mode' | 'pack'>;

const idsOf = ({ mode }: Where): string[] => MODES[mode].campaign?.map(({ id }) => id) ?? [];

/** `undefined` until a night has been cleared or passed by. A night that is no longer there counts as the first. */
export function reachIn({ progress, packs }: Reaches, where: Where): Reach | undefined {
  if (where.pack) return packs[campaignOfPack(where.pack)];
  const [known, ids] = [progress[where.mode], idsOf(where)];
  return (
    known && {
      lastNight: Math.max(1, ids.indexOf(known.lastNight) + 1),
      furthestNight: Math.max(1, ids.findLastIndex((id) => known.reached.includes(id)) + 1),
    }
  );
}

export function setReach({ progress, packs }: Reaches, where: Where, to: Reach): void {
  if (where.pack) {
    packs[campaignOfPack(where.pack)] = to;
    return;
  }
  const ids = idsOf(where);
  progress[where.mode] = {
    lastNight: ids[to.lastNight - 1]!,
    reached: union(ids.slice(0, to.furthestNight), progress[where.mode]?.reached ?? []),
  };
}

/** The one that has moved, or the later if both have. */
function nightToGoOnFrom<T>(a: T, b: T, base: T | undefined, rankOf: (night: T) => number): T {
  if (a === base || b === base) return a === base ? b : a;
  return rankOf(a) >= rankOf(b) ? a : b;
}

export const mergeReachInModes = byKey<Road>((a, b, base) => {
  const reached = union(a.reached, b.reached);
  const rankOf = (id: string): number => reached.indexOf(id);
  return { lastNight: nightToGoOnFrom(a.lastNight, b.lastNight, base?.lastNight, rankOf), reached };
});

export const mergeReachInPacks = byKey(
  byField<Reach>({
    lastNight: (a, b, base) => nightToGoOnFrom(a, b, base, Number),
    furthestNight: (a, b) => Math.max(a, b),
  }),
);
