import { expect, test } from 'vitest';
import { record, setupOf } from '../../tests/support/recordings';
import { seconds } from '../rules/units';

/** Three seats take turns at being safe, and the fourth is thrown to the ghosts. Nobody steers. */
function farm({ phase, players, heroes, clock }) {
  if (phase !== 'playing') return [];
  const commands = [];
  const relay = heroes.filter(({ seat }) => seat < 3).sort((a, b) => a.safeUntil - b.safeUntil);
  const rested = players.slice(0, 3).findIndex((it) => !it.role && it.leftAt === undefined);
  if (relay.at(-1).safeUntil <= clock + 2 && rested >= 0) commands[rested] = { join: 'hero' };
  else if (relay.length > 1) commands[relay[0].seat] = { leave: true };
  const bait = heroes.find(({ seat }) => seat === 3);
  commands[3] = bait
    ? { leave: bait.safeUntil > clock || bait.caughtAt !== null }
    : { join: 'hero' };
  return commands;
}

test.each(['arcade', 'endless', 'rooftops'])(
  'in %s, joining and leaving for ever is soon lost, with no more than a night’s rescues and near misses',
  (mode) => {
    const { game } = record(setupOf({ mode }), seconds(300), farm);
    expect(game.phase).toBe('lost');
    expect(game.score).toBeLessThanOrEqual(5 * 300 + 10 * 100);
  },
);
