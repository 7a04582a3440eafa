import { minutesOf, play, winsAmong } from './games';

export async function* harvestFigures() {
  const minutes = winsAmong(await play(20, '--mode harvest')).map(minutesOf);
  yield { label: 'Normal: wins of 20', value: minutes.length, atLeast: 14 };
  yield { label: 'Normal: minutes of the quickest win', value: Math.min(...minutes), atLeast: 10 };
  yield { label: 'Normal: minutes of the slowest win', value: Math.max(...minutes), atMost: 25 };
}
