import { meanScore, play, winsAmong } from './games';

export async function* arcadeFigures() {
  const openings = await play(100, '--mode arcade --ticks 10800');
  yield {
    label: 'Normal: night 1 cleared within three minutes, of 100',
    value: openings.filter(({ night }) => night > 1).length,
    atLeast: 80,
  };

  let easierScore;
  for (const difficulty of ['Gentle', 'Normal', 'Nightmare']) {
    const games = await play(100, `--mode arcade --difficulty ${difficulty.toLowerCase()}`);
    yield { label: `${difficulty}: wins of 100`, value: winsAmong(games).length };
    yield { label: `${difficulty}: mean score`, value: meanScore(games), below: easierScore };
    easierScore = meanScore(games);
  }
}
