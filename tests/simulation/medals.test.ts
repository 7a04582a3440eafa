/** No game is stored, since the nights are free to be retuned: each is looked for afresh. */
import { expect, test } from 'vitest';
import { OCTOBER } from '../../renderer/modes/arcade/campaign';
import { bundled } from '../bench/bundled';
import { LONG } from '../support/long';

/** They take turns, a seed to a game. The expert has most, as the feats are set by it. */
const PLAYERS = [
  { pilot: 'expert' },
  { pilot: 'expert' },
  { pilot: 'expert', habit: 'hoarder' },
  { pilot: 'expert' },
  { pilot: 'regular' },
  { pilot: 'expert' },
  { pilot: 'expert', habit: 'hasty' },
];
const MOST_GAMES = 280;

let loading;

test.for(OCTOBER.map(({ id }, index) => ({ id, night: index + 1 })))(
  'every medal of night $night, $id, is earned by a pilot, in a replay that is vouched for',
  { ...LONG, timeout: 600_000 },
  async ({ night }) => {
    const watch = await (loading ??= bundled('tests/balance/watch-medals.ts'));
    const wanted = new Set(watch.medalsOn(night));
    for (let seed = 1; seed <= MOST_GAMES && wanted.size > 0; seed++) {
      const terms = { night, seed, ...PLAYERS[seed % PLAYERS.length] };
      const { medals } = watch.playForMedals(terms);
      if (!medals.some((medal) => wanted.has(medal))) continue;
      expect(watch.replayForMedals(terms)).toEqual({ doubt: null, medals });
      for (const medal of medals) wanted.delete(medal);
    }
    expect([...wanted]).toEqual([]);
  },
);
