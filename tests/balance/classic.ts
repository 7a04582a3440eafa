import { meanScore, play, winsAmong } from './games';
import { clearedIn, meanOf, NIGHTS, shareOfPlay, watch } from './pilots';

/** An earlier pilot's figures, by which the skill of `regular` was set. */
const REFERENCE = [92, 53, 70, 70, 78, 52, 55, 57, 50, 53, 60, 43, 37];

export async function* classicFigures() {
  const nights = NIGHTS.map((night) => watch({ mode: 'classic', night }));
  for (const [i, games] of nights.entries())
    yield {
      label: `Regular: night ${i + 1} cleared, % (reference ${REFERENCE[i]})`,
      value: clearedIn(games),
    };
  const usual = meanOf(REFERENCE, Number);
  yield {
    label: 'Regular: all nights cleared, %',
    value: clearedIn(nights.flat()),
    atLeast: usual - 12,
    atMost: usual + 12,
  };
  yield { label: 'Regular: idle play, %', value: shareOfPlay(nights.flat(), 'idle') };
  yield {
    label: 'Regular: time on the last tenth of the sweets, %',
    value: shareOfPlay(nights.flat(), 'lastTenth'),
  };

  const openings = await play(100, '--mode classic --ticks 10800');
  yield {
    label: 'Bot, Normal: night 1 cleared within three minutes, of 100',
    value: openings.filter(({ night }) => night > 1).length,
    atLeast: 80,
  };

  let easierScore;
  for (const difficulty of ['Gentle', 'Normal', 'Nightmare']) {
    const games = await play(100, `--mode classic --difficulty ${difficulty.toLowerCase()}`);
    yield { label: `Bot, ${difficulty}: wins of 100`, value: winsAmong(games).length };
    yield { label: `Bot, ${difficulty}: mean score`, value: meanScore(games), below: easierScore };
    easierScore = meanScore(games);
  }
}
