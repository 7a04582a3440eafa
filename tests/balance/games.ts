/** Whole games by the built command, shared out among the processors, and what came of them. */
import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { promisify } from 'node:util';
import { jsonLines } from '../cli/hallowmaze';

const TICKS_A_MINUTE = 3600;

/** The results of `hallowmaze simulate` with those options, on a run of consecutive seeds. */
export async function play(seeds, options) {
  const count = seeds.length;
  const share = Math.ceil(count / availableParallelism());
  const runs = [];
  for (let done = 0; done < count; done += share) {
    const some = `--seed ${seeds[done]} --games ${Math.min(share, count - done)}`;
    const command = `dist/cli/hallowmaze.js simulate --json ${some} ${options}`;
    runs.push(promisify(execFile)(process.execPath, command.split(' ')));
  }
  return (await Promise.all(runs)).flatMap(jsonLines);
}

export const isWon = ({ outcome }) => outcome === 'won';
export const minutesOf = ({ ticks }) => ticks / TICKS_A_MINUTE;
