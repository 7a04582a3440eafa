/** Each night's own feat, which is one of its three medals. */
import type { Attempt } from '../../contract/medals';
import type { World } from '../../rules/world';
import type { Remark } from '../../text/remark';
import { MEASURES, type MeasureName } from './measures';

/** What is measured, and the figure to reach or to keep within. */
export type NightFeat = readonly [measure: MeasureName, mark: number];

/** By the night's id. On Normal the `expert` pilot does each in some 10 to 40 games of 100, where Gentle allows a mark so high. */
export const FEATS: Record<string, NightFeat> = {
  'lantern-walk': ['chain', 6],
  'restless-rows': ['ghostsGrabbed', 12],
  'body-snatchers': ['time', 40],
  'funeral-march': ['scared', 2],
  'the-gauntlet': ['grabbed', 3],
  'sextons-acre': ['sextonHeld', 2],
  'hide-and-seek': ['hidings', 25],
  'long-furrow': ['blocksAlight', 40],
  'crop-circles': ['longRing', 36],
  'standing-stones': ['chain', 4],
  'last-sheaf': ['snip', 5],
  'five-fields': ['scarecrowInCorn', 1],
  'behind-the-portraits': ['portraits', 5],
  'turnabout-hall': ['snuffer', 5],
  'four-locked-rooms': ['pumpkins', 2],
  'winding-stair': ['chain', 7],
  'upstairs-to-bed': ['doors', 20],
  'the-ballroom': ['dowagerFloored', 4],
  millrace: ['blocksAtOnce', 3],
  'heron-island': ['freeAtOnce', 12],
  'twin-whirlpools': ['saveAtOnce', 75],
  'the-causeway': ['robbed', 6],
  'flood-tide': ['time', 65],
  'eel-pond': ['eelDazzled', 5],
  'lights-out': ['oneFlash', 4],
  'the-ossuary': ['flashBites', 11],
  'underground-river': ['scared', 3],
  'misers-vault': ['miser', 1],
  'the-way-up': ['chilled', 0],
  'candle-chamber': ['woundInChain', 5],
  'all-hallows': ['time', 110],
};

export function aimOf([measure, mark]: NightFeat): Remark {
  return { key: `nightFeat.${measure}`, values: { count: mark } };
}

/** What it returns is to be shown every tick of the night. It gives the same object until the figure changes. */
export function watchFeat(feat: NightFeat, dusk: World): (game: World) => Attempt {
  const figureIn = MEASURES[feat[0]].watch(dusk);
  let [figure, attempt] = [0, attemptAt(feat, 0)];
  return (game) => {
    const now = figureIn(game);
    if (now !== figure) [figure, attempt] = [now, attemptAt(feat, now)];
    return attempt;
  };
}

export function attemptAt(feat: NightFeat, count: number): Attempt {
  const [measure, mark] = feat;
  const { is } = MEASURES[measure];
  const share = is === 'best' || is === 'total' ? Math.min(1, count / mark) : Number(count <= mark);
  return {
    aim: aimOf(feat),
    figure: { key: `attempt.${is}`, values: { count, of: mark } },
    share,
    isDone: share === 1,
  };
}
