import { CLASSIC_MAZES } from '../../renderer/modes/classic/mazes';
import { nightsUpTo } from '../../renderer/modes/nights-mode';
import { estimate, meanOf, shareOf } from './estimate';
import { isWon, play } from './games';
import { clearedIn, isCleared, shareOfPlay, watchNights } from './pilots';

const SEEDS = 100;
/** An earlier pilot's figures, by which the skill of `regular` was set. */
const REFERENCE = [92, 53, 70, 70, 78, 52, 55, 57, 50, 53, 60, 43, 37];

const meanScore = (games) => meanOf(games, ({ score }) => score);

export async function* classicFigures(seeds) {
  const nights = watchNights(seeds(SEEDS), { mode: 'classic' }, nightsUpTo(CLASSIC_MAZES.length));
  const overAll = (figureOf) => estimate((draw) => figureOf(nights.flatMap(draw)));
  for (const [i, games] of nights.entries())
    yield {
      label: `Regular: night ${i + 1} cleared, % (reference ${REFERENCE[i]})`,
      ...shareOf(games, isCleared),
    };
  const usual = meanOf(REFERENCE, Number);
  yield {
    label: 'Regular: all nights cleared, %',
    ...overAll(clearedIn),
    atLeast: usual - 12,
    atMost: usual + 12,
  };
  yield { label: 'Regular: idle play, %', ...overAll((all) => shareOfPlay(all, 'idle')) };
  yield {
    label: 'Regular: time on the last tenth of the sweets, %',
    ...overAll((all) => shareOfPlay(all, 'lastTenth')),
  };

  const openings = await play(seeds(SEEDS), '--mode classic --ticks 10800');
  yield {
    label: 'Bot, Normal: night 1 cleared within three minutes, %',
    ...shareOf(openings, ({ night }) => night > 1),
    atLeast: 80,
  };

  let easier;
  for (const difficulty of ['Gentle', 'Normal', 'Nightmare']) {
    const games = await play(
      seeds(SEEDS),
      `--mode classic --difficulty ${difficulty.toLowerCase()}`,
    );
    yield { label: `Bot, ${difficulty}: wins, %`, ...shareOf(games, isWon) };
    yield {
      label: `Bot, ${difficulty}: mean score`,
      ...estimate((draw) => meanScore(draw(games))),
    };
    if (easier)
      yield {
        label: `Bot, ${difficulty}: points fewer than on the one before`,
        ...estimate((draw) => meanScore(draw(easier)) - meanScore(draw(games))),
        above: 0,
      };
    easier = games;
  }
}
