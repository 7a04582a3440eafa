/** A bot's run on Gentle, put down by 0.2.0's own code at the offer after night 13. The file never changes. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { HAND } from '../../renderer/mechanics/cards/cards';
import { CROSSROADS } from '../../renderer/mechanics/crossroads/crossroads';
import { LAST_NIGHT } from '../../renderer/modes/endless/acts';
import { ENDLESS } from '../../renderer/modes/endless/mode';
import { offerIn } from '../../renderer/modes/endless/offer';
import { tableFor } from '../../renderer/records/tables';
import { PICKS } from '../../renderer/rules/command';
import { clearNight } from '../../renderer/rules/tick';
import { seconds } from '../../renderer/rules/units';
import { isOver } from '../../renderer/rules/world';
import { Recorder, resumeGame } from '../../renderer/runs/recording';
import { formatReplay, parseReplay } from '../../renderer/runs/replay-file';
import { hasTodaysPlans, verify } from '../../renderer/runs/verify';
import { picking, stopIn } from '../support/endless';
import { until } from '../support/games';
import { LONG } from '../support/long';
import { browser, carryOn, start } from '../support/storages';

const BYTES = readFileSync(join(import.meta.dirname, '4/replays/endless-at-its-offer.hreplay'));
const HELD = 'regrowth homesick fangs whistle key nursery rush pinata tailwind stragglers padlock flash'.split(' ');
const { engine } = ENDLESS;
const handIn = (game) => HAND.of(game).state.hand;

/** As the next night begins, with the second card of its old offer. */
function carriedOn() {
  const recording = parseReplay(BYTES);
  const [game, recorder] = [resumeGame(recording), new Recorder(recording)];
  const offer = offerIn(game);
  recorder.advance(game, [{ action: PICKS[1] }]);
  return { game, recorder, offer };
}

test('it carries on through its old offer into the new nights, with its score, lives and whole hand', () => {
  const { game, offer } = carriedOn();
  expect(offer.map(({ type }) => type)).toEqual(['card', 'card', 'card']);
  expect(game).toMatchObject({ night: 14, score: 279_075, lives: 3 });
  expect(handIn(game)).toEqual([...HELD, offer[1].card]);
  expect(CROSSROADS.of(game).tuning.roads).not.toEqual([]);
});

test('it keeps all that it holds beyond the slots, trading one for one, and can be won', () => {
  const { game } = carriedOn();
  const { length } = handIn(game);
  clearNight(game);
  until(game, () => stopIn(game) === 'prize');
  for (const type of ['card', 'give-up']) engine.advance(game, picking(game, (it) => it.type === type));
  expect(handIn(game)).toHaveLength(length);
  until(game, () => game.night === LAST_NIGHT);
  clearNight(game);
  until(game, () => isOver(game));
  expect(game.phase).toBe('won');
});

test('it can be put down and opened again, and its replay is still exact', LONG, () => {
  const { game, recorder } = carriedOn();
  const bot = ENDLESS.createBot(0);
  for (let tick = 0; tick < seconds(20); tick++) recorder.advance(game, [bot(game)]);
  const recording = parseReplay(formatReplay(recorder.upTo(game)));
  expect(engine.save(resumeGame(recording))).toEqual(engine.save(game));
  expect(verify(recording)).toMatchObject({ isExact: true, doubt: { key: 'problem.otherPlans' } });
  expect(hasTodaysPlans(recording)).toBe(false);
});

test('it stays in its closed table, also once it has been saved in a new night', async () => {
  const store = await start(browser().storage());
  const { game, recorder } = carriedOn();
  const tables = [BYTES, formatReplay(recorder.upTo(game))].map(
    (bytes) => carryOn(store, { id: 'old', save: new TextDecoder().decode(bytes) }).records.table,
  );
  expect(tables).toEqual(['cards-gentle', 'cards-gentle']);
  expect(tableFor({ mode: 'endless', difficulty: 'gentle' })).not.toBe(tables[0]);
});
