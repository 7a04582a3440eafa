import { play, winsAmong } from './games';

const LEAST_WINS = { Gentle: 5, Normal: 3 };

export async function* rooftopsFigures() {
  for (const [difficulty, atLeast] of Object.entries(LEAST_WINS)) {
    for (const build of ['nimble', 'climber', 'heavy']) {
      const options = `--mode rooftops --build ${build} --difficulty ${difficulty.toLowerCase()}`;
      const value = winsAmong(await play(6, options)).length;
      yield { label: `${difficulty}: wins of 6 as the ${build}`, value, atLeast };
    }
  }
}
