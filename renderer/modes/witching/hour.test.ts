import { describe, expect, test } from 'vitest';
import { openReplay, sealReplay } from '../../../tests/support/forgeries';
import { record, setupOf } from '../../../tests/support/recordings';
import { PILOTS } from '../../bot/pilots';
import { seconds } from '../../rules/units';
import { Playhead } from '../../runs/playhead';
import { formatReplay, parseReplay } from '../../runs/replay-file';
import { verify } from '../../runs/verify';
import { WITCHING } from './mode';

describe('a whole run', () => {
  const play = (who, seed, firstNight = 4) => {
    const pilot = PILOTS[who]({ seed: 1, seat: 0, mode: WITCHING });
    const phases = new Set();
    const setup = setupOf({ mode: 'witching', firstNight, seed });
    const played = record(setup, Infinity, (game) => (phases.add(game.phase), [pilot(game)]));
    return { ...played, phases };
  };
  const { game, recording, phases } = play('regular', 1);

  test('is five minutes with no pause, and is won even by standing still', () => {
    expect([...phases]).toEqual(['ready', 'playing', 'cleared']);
    for (const { phase, clock } of [game, play('still', 1).game])
      expect([phase, clock]).toEqual(['won', seconds(300)]);
  });

  test('goes the same way whatever the seed', () => {
    expect(WITCHING.engine.save(play('regular', 2).game)).toEqual(WITCHING.engine.save(game));
  });

  test('is vouched for, and can be picked up from any stored state', () => {
    expect(verify(parseReplay(formatReplay(recording))).doubt).toBe(null);
    for (const state of recording.states.slice(1)) {
      const before = new Playhead(recording, state.tick - 1).game;
      const { commands } = recording.spells.findLast(({ from }) => from < state.tick);
      WITCHING.engine.advance(before, commands);
      expect(WITCHING.engine.save(before)).toEqual(state);
    }
  });

  test.each([
    ['a ghost too many', ({ states: [{ ghosts }] }) => ghosts.push({ ...ghosts[0], index: 4 })],
    ['another frame', ({ plans: [{ maze }] }) => (maze.tiles = ` ${maze.tiles.slice(1)}`)],
    [
      'a start in a quarter',
      ({ plans: [{ mechanics }] }) => (mechanics.quarters.growths[0][1].tiles = 'P'.repeat(135)),
    ],
    [
      'a shape of another size',
      ({ plans: [{ mechanics }] }) => (mechanics.quarters.growths[0][1].tiles += '#'),
    ],
    [
      'a bed outside its quarter',
      ({ plans: [{ mechanics }] }) => mechanics.quarters.growths[0][1].beds.push(135),
    ],
    [
      'a moon that shines nowhere',
      ({ plans: [{ mechanics }] }) => (mechanics.moonlight.order = []),
    ],
    ['more at stake than there is', ({ states }) => (states[1].mechanics.tempo.stakes[0] = 1000)],
    ['a chain but no rings', ({ plans: [{ mechanics }] }) => delete mechanics.rings],
    ['no wisps in its plan', ({ plans: [{ mechanics }] }) => delete mechanics.wisps],
    ['splits from the future', ({ states }) => states[1].mechanics.midnight.splits.push(0)],
  ])('is refused with %s', (_, forge) => {
    const replay = openReplay(formatReplay(recording));
    forge(replay.body);
    expect(() => parseReplay(sealReplay(replay))).toThrow(/badField/);
  });
});
