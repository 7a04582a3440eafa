/** Each night's own feat, which is one of its three medals. */
import type { Attempt } from '../../contract/medals';
import type { World } from '../../rules/world';
import type { Remark } from '../../text/remark';
import { MEASURES, type MeasureName } from './measures';

/** What is measured, and the figure to reach or to keep within. */
export type NightFeat = readonly [measure: MeasureName, mark: number];

/** By the night's id. On Normal the `expert` pilot does each in some 10 to 40 games of 100. */
export const FEATS: Record<string, NightFeat> = {
  'lantern-walk': ['chain', 8],
  'restless-rows': ['blocksAtOnce', 3],
  'body-snatchers': ['freeAtOnce', 8],
  'funeral-march': ['scared', 0],
  'the-gauntlet': ['grabbed', 0],
  'sextons-acre': ['sextonHeld', 1],
  'hide-and-seek': ['hidings', 10],
  'long-furrow': ['chilled', 0],
  'crop-circles': ['longRing', 30],
  'standing-stones': ['miser', 1],
  'last-sheaf': ['snip', 2],
  'five-fields': ['scarecrowInCorn', 2],
  'behind-the-portraits': ['portraits', 6],
  'turnabout-hall': ['snuffer', 2],
  'four-locked-rooms': ['pumpkins', 0],
  'winding-stair': ['time', 60],
  'upstairs-to-bed': ['blocksAlight', 12],
  'the-ballroom': ['dowagerFloored', 1],
  millrace: ['saveAtOnce', 30],
  'heron-island': ['oneFlash', 2],
  'twin-whirlpools': ['flashBites', 6],
  'the-causeway': ['robbed', 0],
  'flood-tide': ['saved', 30],
  'eel-pond': ['eelDazzled', 4],
  'lights-out': ['nearMisses', 4],
  'the-ossuary': ['blocksAlight', 20],
  'underground-river': ['time', 70],
  'misers-vault': ['miser', 2],
  'the-way-up': ['chain', 8],
  'candle-chamber': ['woundInChain', 6],
  'all-hallows': ['time', 120],
};

export function aimOf([measure, mark]: NightFeat): Remark {
  return { key: `nightFeat.${measure}`, values: { count: mark } };
}

/** What it returns is to be shown every tick of the night, from dusk. */
export function watchFeat(feat: NightFeat, dusk: World): (game: World) => Attempt {
  const [measure, mark] = feat;
  const { is, watch } = MEASURES[measure];
  const [aim, figureIn] = [aimOf(feat), watch(dusk)];
  return (game) => {
    const count = figureIn(game);
    return {
      aim,
      figure: { key: `attempt.${is}`, values: { count, of: mark } },
      isDone: is === 'best' || is === 'total' ? count >= mark : count <= mark,
    };
  };
}
