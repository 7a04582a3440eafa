/** From each released version of the profile to the next. Each spells out its own names. */
import * as z from 'zod/mini';
import { validate } from '../formats/json';
import type { Migration } from '../formats/versions';
import { layoutsOf } from './own-mazes';
import { daysBefore } from './today';
import { bindingsFrom1 } from '../input/stored-bindings';

const id1 = z.string().check(z.regex(/^[a-z0-9-]{1,64}$/));
const code1 = z.nullable(z.string());
const mazes1 = z.array(z.object({ id: id1, saved: code1, draft: code1 }));
const profile1 = z.looseObject({
  progress: z.record(z.string(), z.object({ lastNight: z.int(), furthestNight: z.int() })),
  scores: z.record(
    z.string().check(z.regex(/^[a-z0-9-]{1,40}\/[a-z]{1,20}$/)),
    z.array(z.looseObject({ date: z.iso.date() })),
  ),
  recent: z.array(z.looseObject({ mode: z.string() })),
  lastName: z.string(),
  feats: z.array(z.string()),
  mazes: mazes1,
  deletedMazes: mazes1,
  daily: z.object({
    date: z.union([z.iso.date(), z.literal('')]),
    streak: z.int().check(z.gte(0), z.lte(20_000)),
  }),
  harvest: z.nullish(z.looseObject({ id: id1 })),
});

/**
 * Scores, mazes and the saved night become documents. What was Arcade and Endless is Classic, and
 * the nights reached stay unlocked in Arcade too. Each Daily score goes to its own date's table.
 */
function from1(data: Record<string, unknown>): Record<string, unknown> {
  const { progress, scores, recent, lastName, mazes, deletedMazes, daily, harvest, ...rest } =
    validate(profile1, data);
  const unmoved: Record<string, object> = {};
  const add = (kind: string, key: string, fields: object): void => {
    unmoved[`${kind}-${key}`] = { format: `hallowmaze/${kind}`, version: 1, ...fields };
  };

  for (const list of [mazes, deletedMazes])
    list.forEach(({ id, ...codes }, index) => {
      const [place, isDeleted] = [list.length - index, list === deletedMazes];
      // Version 1 could give two mazes one id.
      let key = id;
      for (let twin = 2; `own-${key}` in unmoved; twin++) key = `${id.slice(0, 70)}-${twin}`;
      add('own', key, { ...codes, layouts: layoutsOf(codes), place, isDeleted });
    });
  if (harvest) {
    const { id, ...save } = harvest;
    add('game', id, { ...save, mode: 'harvest', ticks: 0, isCopy: false });
  }
  for (const [table, entries] of Object.entries(scores)) {
    const tableOf = ({ date }: { date: string }): string =>
      table
        .replace(/^arcade\//, 'classic/')
        .replace(/^endless\//, 'classic-endless/')
        .replace(/^daily\//, `daily-${date}/`)
        .replace('/', '-');
    for (const key of new Set(entries.map(tableOf)))
      add('scores', key, { entries: entries.filter((entry) => tableOf(entry) === key) });
  }
  add('recent', 'games', {
    entries: recent.map((entry) =>
      ['arcade', 'endless'].includes(entry.mode) ? { ...entry, mode: 'classic' } : entry,
    ),
  });

  const won = rest.feats.includes('arcade') && { furthestNight: 14 };
  return {
    ...rest,
    bindings: bindingsFrom1(data),
    progress: progress.arcade ? { ...progress, classic: { ...progress.arcade, ...won } } : progress,
    nights: {},
    names: lastName ? [lastName] : [],
    dailies: Array.from({ length: daily.date ? daily.streak : 0 }, (_, days) =>
      daysBefore(daily.date, days),
    ),
    unmoved,
  };
}

const profile2 = z.looseObject({
  progress: z.record(z.string(), z.object({ lastNight: z.int(), furthestNight: z.int() })),
  nights: z.record(z.string(), z.looseObject({ best: z.int() })),
});

/** Each campaign's nights, in the order that version 2 numbered them. */
const NIGHTS_2 = new Map([
  [
    'arcade',
    [
      'lantern-walk',
      'restless-rows',
      'hide-and-seek',
      'behind-the-portraits',
      'millrace',
      'turnabout-hall',
      'lights-out',
      'the-gauntlet',
      'crop-circles',
      'twin-whirlpools',
      'four-locked-rooms',
      'underground-river',
      'all-hallows',
    ],
  ],
  [
    'classic',
    [
      'churchyard',
      'pumpkin-rows',
      'the-ballroom',
      'crooked-creek',
      'mausoleum',
      'scarecrows-field',
      'secret-stairs',
      'lily-pads',
      'catacombs',
      'corn-maze',
      'the-long-gallery',
      'witchs-mire',
      'all-hallows',
      'generated',
    ],
  ],
  [
    'rooftops',
    [
      'chimney-pots',
      'washing-lines',
      'the-long-drop',
      'clock-tower',
      'town-walls',
      'broken-slates',
      'crow-steps',
      'the-belfry',
    ],
  ],
]);

/**
 * A mode's nights go by id. A pack's keep their numbers, in a field of their own. A night's best goes
 * under the revision of its rules, which was 1 for Arcade and 2 for Rooftops.
 */
function from2(data: Record<string, unknown>): Record<string, unknown> {
  const { progress, nights, ...rest } = validate(profile2, data);
  const places = Object.entries(progress);
  const roads = places.flatMap(([mode, { lastNight, furthestNight }]) => {
    const ids = NIGHTS_2.get(mode);
    if (!ids) return [];
    const upTo = (night: number): string[] => ids.slice(0, Math.max(1, night));
    return [[mode, { lastNight: upTo(lastNight).at(-1), reached: upTo(furthestNight) }]];
  });
  const records = Object.entries(nights).map(([key, { best, ...earned }]) => {
    const [mode = '', night, difficulty] = key.split('/');
    const id = NIGHTS_2.get(mode)?.[Number(night) - 1];
    const record = { ...earned, bests: { [mode === 'rooftops' ? 2 : 1]: best } };
    return [id ? `${mode}/${id}/${difficulty}` : key, record];
  });
  return {
    ...rest,
    progress: Object.fromEntries(roads),
    packs: Object.fromEntries(places.filter(([name]) => !NIGHTS_2.has(name))),
    nights: Object.fromEntries(records),
  };
}

export const PROFILE_MIGRATIONS: readonly Migration[] = [from1, from2];
