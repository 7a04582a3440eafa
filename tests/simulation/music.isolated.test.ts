/** What the sound system is asked for during pilots' games. */
import { expect, test, vi } from 'vitest';
import { PILOTS } from '../../renderer/bot/pilots';
import { KEEPER } from '../../renderer/mechanics/keeper/keeper';
import { SHOWINGS } from '../../renderer/mechanics/presentation/registry';
import { soundtrackOf } from '../../renderer/mechanics/presentation/soundtrack';
import { lightOf } from '../../renderer/mechanics/rings/light';
import { RINGS } from '../../renderer/mechanics/rings/rings';
import { lengthOfLine } from '../../renderer/mechanics/wisps/lines';
import { WISPS } from '../../renderer/mechanics/wisps/wisps';
import { MODES } from '../../renderer/modes/registry';
import { playSounds } from '../../renderer/play/soundtrack';
import { isInPlay, isOver } from '../../renderer/rules/world';
import { startGame } from '../../renderer/runs/setup';
import { setupOf } from '../support/recordings';

// Showings make their outlines as they load.
vi.hoisted(() => vi.stubGlobal('Path2D', Object));

/** For each tick of play in one night: the music, and what `note` makes of the game. */
function listenTo(mode, night, note = (_game) => ({})) {
  const game = startGame(setupOf({ mode, firstNight: night, lastNight: night }));
  const steer = PILOTS.expert({ mode: MODES[mode], seed: 1, seat: 0 });
  const soundtrack = soundtrackOf(SHOWINGS);
  const music = {};
  const sound = {
    play() {},
    setMuffled() {},
    setTune: (tune) => Object.assign(music, { tune }),
    setUrgency: (urgency) => Object.assign(music, { urgency }),
    setLayers: (count, overlays) => Object.assign(music, { count, overlays }),
  };
  const heard = [];
  while (!isOver(game) && game.night === night && game.tick < 12_000) {
    MODES[mode].engine.advance(game, [steer(game)]);
    playSounds(sound, soundtrack, game);
    const isFright = game.ghosts.some(({ frightened }) => frightened);
    if (isInPlay(game)) heard.push({ ...music, isFright, ...note(game) });
  }
  return heard;
}

const inTurn = (heard, field) =>
  heard.map((it) => it[field]).filter((it, i, all) => it !== all[i - 1]);
const withOverlay = (heard, overlay) => heard.filter(({ overlays }) => overlays.includes(overlay));

test.each([
  ['arcade', 1, 'graveyard'],
  ['classic', 1, 'mountain-king'],
  ['classic', 2, 'danse'],
])('%s’s night %i is all %s, and its frights are a layer on that', (mode, night, tune) => {
  const heard = listenTo(mode, night);
  expect(inTurn(heard, 'tune')).toEqual([tune]);
  const layered = withOverlay(heard, 'fright');
  expect(layered.every(({ isFright }) => isFright)).toBe(true);
  expect(layered.length).toBeGreaterThan(0.8 * heard.filter(({ isFright }) => isFright).length);
});

test('the tune fills out as blocks are lit, and the line and the chain come and go over it', () => {
  const heard = listenTo('arcade', 1, (game) => ({
    lit: lightOf(RINGS.of(game)).blocks.size,
    line: lengthOfLine(WISPS.of(game), 0),
    links: RINGS.of(game).state.chains[0].links,
  }));
  expect(inTurn(heard, 'count')).toEqual([0, 1, 2, 3]);
  expect(heard.every(({ lit, count }) => lit > 0 === count > 0)).toBe(true);
  expect(withOverlay(heard, 'line')).toEqual(heard.filter(({ line }) => line >= 8));
  expect(withOverlay(heard, 'chain')).toEqual(heard.filter(({ links }) => links >= 2));
  expect(withOverlay(heard, 'chain')).not.toEqual([]);
});

test.each([3, 4, 6, 7, 9, 10, 11, 12])('the tune of night %i does not stay thin', (night) => {
  expect(listenTo('arcade', night).at(-1).count).toBeGreaterThanOrEqual(2);
});

test.each([
  [6, ['sexton']],
  [12, ['scarecrow']],
  [18, ['dowager']],
  [24, ['eel']],
  [30, ['moth']],
  [31, ['hollow-king', 'hallows', 'hallows']],
])('night %i’s keeper has %j, fuller and faster with each phase', (night, tunes) => {
  const game = startGame(setupOf({ mode: 'arcade', firstNight: night }));
  const { tuneOf, layersOf, urgencyOf } = soundtrackOf(SHOWINGS);
  for (const phase of [0, 1, 2]) {
    KEEPER.of(game).state.phase = phase;
    expect([tuneOf(game), layersOf(game), urgencyOf(game)]).toEqual([
      tunes[phase] ?? tunes[0],
      phase + 1,
      phase / 2,
    ]);
  }
});

test('no effect stands for two events, unless they mean the same', () => {
  const eventsOf = {};
  for (const [event, effect] of Object.entries(soundtrackOf(SHOWINGS).effects))
    (eventsOf[effect] ??= []).push(event);
  expect(
    Object.fromEntries(Object.entries(eventsOf).filter(([, events]) => events.length > 1)),
  ).toEqual({
    'keeper-warns': ['king-warned', 'keeper-warned'],
    'keeper-hurt': ['king-hurt', 'keeper-hurt'],
    'keeper-enraged': ['king-enraged', 'keeper-enraged'],
    'keeper-falls': ['king-fell', 'keeper-fell'],
    land: ['hero-landed', 'hero-climbed'],
    'pumpkin-sprouts': ['pumpkin-regrown', 'spare-pumpkin-grew'],
  });
});
