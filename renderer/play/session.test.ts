import { beforeEach, expect, test } from 'vitest';
import { backUp, restoreFrom } from '../../tests/support/backups';
import { savedRun } from '../../tests/support/endless';
import { record, recordBot, setupOf } from '../../tests/support/recordings';
import { browser, settle, start } from '../../tests/support/storages';
import { SKILLS } from '../bot/human/skills';
import { Seating } from '../input/seating';
import { WISPS } from '../mechanics/wisps/wisps';
import { MODES } from '../modes/registry';
import { recordOf } from '../records/night-records';
import { openRival, openSavedGame, savedGamesOf } from '../records/saved-games';
import { PICKS } from '../rules/command';
import { parseSavedGame } from '../runs/saved-game';
import { parseReplay } from '../runs/replay-file';
import { verify } from '../runs/verify';
import { takePrizes } from '../ui/prizes';
import { runOf } from './run';
import { Session } from './session';

let place, store;
beforeEach(async () => (store = await start((place = browser()).storage())));

/** The bot has the keyboard. */
function begin(run) {
  const bot = MODES[run.setup.mode].createBot(0);
  const input = { takeSteering: () => bot(session.game), isHeld: () => false };
  store.update(({ settings }) => (settings.rumble = false));
  const session = new Session({ store, input }, run, new Seating('keyboard'));
  const playUntil = (isDone) => {
    while (!isDone(session.game)) session.playTick();
  };
  return Object.assign(session, { playUntil });
}

const arcade = (seed = 1) => begin(runOf({ mode: 'arcade', difficulty: 'gentle', seed }));
const isPouring = (game) => WISPS.of(game).state.pours[0]?.members.length > 3;
const wispsSaved = ({ game }) =>
  WISPS.of(game).state.wisps.filter(({ state }) => state === 'saved').length;

test('quitting while a line pours into a pumpkin keeps its points, and the replay bears them out', async () => {
  const session = arcade();
  session.playUntil(isPouring);
  const { score } = session.game;
  const { pours } = WISPS.of(session.game).state;
  const owed = pours[0].members.reduce((sum, _, i) => sum + 20 * (pours[0].saved + i + 1), 0);
  session.putDown();
  await settle();
  const { entry, id } = session.records;
  expect(entry.score).toBeGreaterThanOrEqual(score + owed);
  const { game, doubt } = verify(parseReplay(place.replays.get(id)));
  expect([game.score, doubt]).toEqual([entry.score, null]);
});

async function atTheGateWithALine() {
  for (let seed = 1; seed <= 30; seed++) {
    store = await start(browser().storage());
    const session = arcade(seed);
    session.playUntil(({ phase }) => phase === 'cleared' || phase === 'lost');
    if (isPouring(session.game)) return { seed, session };
  }
  throw new Error('The bot never brought a line to the gate.');
}

test('quitting at the gate earns what waiting for the tally does', async () => {
  const earnedIn = ({ records, setup }) => [
    records.entry.score,
    recordOf(store.profile.value.nights, setup, 1),
  ];
  const { seed, session: hasty } = await atTheGateWithALine();
  const savedAtTheGate = wispsSaved(hasty);
  hasty.putDown();
  const earned = earnedIn(hasty);
  expect(wispsSaved(hasty)).toBeGreaterThan(savedAtTheGate);

  store = await start(browser().storage());
  const patient = arcade(seed);
  patient.playUntil(() => patient.flow.is('tally'));
  patient.records.saveAll();
  expect(earned).toEqual(earnedIn(patient));
});

test('a run that is saved is left as it stood, in the middle of a pour', () => {
  const session = begin(runOf({ mode: 'endless', difficulty: 'gentle', seed: 1 }));
  session.playUntil(isPouring);
  const { tick } = session.game;
  session.putDown();
  expect(savedGamesOf(store, 'endless')).toMatchObject([{ ticks: tick }]);
});

test('a score says whether its game was finished', () => {
  const session = begin(runOf({ mode: 'daily', difficulty: 'gentle', seed: 20261031 }));
  session.playUntil(({ score }) => score > 0);
  session.records.saveAll();
  expect(session.records.entry.isFinished).toBe(false);
  session.playUntil(({ phase }) => phase === 'cleared');
  session.putDown();
  expect(session.records.entry.isFinished).toBe(true);
});

test('a prize earned before a quit waits to be announced, once, and not before it is stored', async () => {
  const session = arcade();
  session.playUntil(({ tick }) => tick > 0);
  session.game.score = 10_000;
  session.putDown();
  await settle();
  store = await start(place.storage());
  place.quota = 0;
  store.update(({ learned }) => learned.push('steer'));
  const taken = takePrizes(store);
  expect(await Promise.race([taken, settle().then(() => 'waiting')])).toBe('waiting');
  place.quota = Infinity;
  store.queue.retry();
  expect([await taken, await takePrizes(store)]).toEqual([['highScore'], []]);
});

test.each(['endless', 'harvest'])(
  'a race in %s carries on with its rival where it was',
  async (mode) => {
    const setup = { mode, difficulty: 'normal', seed: 2 };
    const rival = recordBot(setup, 1500).recording;
    const race = begin({ ...runOf(setup), rival });
    race.playUntil(({ tick }) => tick === 700);
    race.putDown();
    await settle();

    const backup = await backUp(store);
    store = await start((place = browser()).storage());
    await restoreFrom(store, backup);
    const [saved] = savedGamesOf(store, mode);
    const resumed = { id: saved.id, recording: await openSavedGame(saved, store.replays) };
    const later = begin({
      ...runOf(setup),
      resumed,
      replaces: saved,
      rival: await openRival(saved, store.replays),
    });
    for (const it of [race, later]) it.playUntil(({ tick }) => tick === 800);
    expect(later.rivalScore).toBeGreaterThan(0);
    expect([later.rivalScore, later.dressing.rival]).toEqual([
      race.rivalScore,
      race.dressing.rival,
    ]);

    later.game.phase = 'lost';
    later.putDown();
    await settle();
    expect([...place.replays.keys()]).toEqual([saved.id]);
  },
);

test.each([
  [[0, 1], [1]],
  [[1, 3], [3]],
  [[2], []],
])(
  'a run saved by seats %j keeps each one’s score, however long %j take to come back',
  async (seats, awaited) => {
    const roles = [0, 1, 2, 3].map((seat) => (seats.includes(seat) ? 'hero' : null));
    const bots = roles.map((_, seat) => MODES.endless.createHuman(SKILLS.regular, 1, seat));
    const setup = setupOf({ mode: 'endless', roles });
    const { game, recording } = record(setup, 900, (it) => bots.map((bot) => bot(it)));
    const scoresIn = ({ players }) => seats.map((seat) => players[seat].score);
    expect(scoresIn(game)).not.toContain(0);

    const session = begin({ ...runOf(setup), resumed: { id: 'run', recording } });
    expect(session.seating.stranded).toEqual(awaited);
    for (const seat of awaited)
      expect(session.seating.offer({ device: 0, control: 'confirm' })).toBe(seat);
    session.playUntil(({ tick }) => tick === 902);
    expect([session.seating.stranded, session.game.players.map(({ role }) => role)]).toEqual([
      [],
      roles,
    ]);
    scoresIn(session.game).forEach((score, i) =>
      expect(score).toBeGreaterThanOrEqual(scoresIn(game)[i]),
    );
  },
);

test('each choice is played and saved at once, and play goes on only after the last', () => {
  const saved = savedRun({ hand: [], road: { reward: {} }, stop: 'prize' });
  const recording = parseSavedGame(saved);
  const session = begin({ ...runOf(recording.setup), resumed: { id: saved.id, recording } });
  const { game, flow } = session;
  const [{ tick }, states, heard] = [game, [], []];
  flow.state.subscribe(({ name }) => states.push(name));
  session.observe(({ events }) => heard.push(...events.map(({ type }) => type)));

  session.choose(PICKS[0]);
  expect([states, savedGamesOf(store, 'endless')[0].ticks]).toEqual([['choice'], tick + 1]);
  expect(heard).toContain('card-taken');
  session.choose(PICKS[0]);
  session.choose(PICKS[0]);
  expect([states, game.night, game.tick]).toEqual([['choice', 'playing'], 2, tick + 2]);
});
