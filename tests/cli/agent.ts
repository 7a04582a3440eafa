import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { BUILT } from './hallowmaze';

/** Starts `simulate` with its pipes in the test's hands. A later `--player` replaces this one. */
export function startSimulate(folder, options, stdin = 'pipe') {
  const args = `simulate --seed 1 --player pipe ${options}`.trim().split(' ');
  const stdio = [stdin, 'pipe', 'pipe'];
  const child = spawn(process.execPath, [BUILT, ...args], { cwd: folder, stdio });
  // The command may end with answers unread.
  child.stdin?.on('error', () => {});
  const ending = Promise.all([once(child, 'exit'), text(child.stderr)]);
  return { child, ended: ending.then(([[status], stderr]) => ({ status, stderr })) };
}

/** Answers each snapshot as it comes. An answer of `null` ends the input. */
export async function converse(folder, options, answerTo) {
  const { child, ended } = startSimulate(folder, `--json ${options}`);
  const [snapshots, games] = [[], []];
  for await (const line of createInterface({ input: child.stdout })) {
    const seen = JSON.parse(line);
    (seen.outcome ? games : snapshots).push(seen);
    if (seen.outcome) continue;
    const answer = answerTo(seen);
    if (answer === null) child.stdin.end();
    else child.stdin.write(`${JSON.stringify(answer)}\n`);
  }
  return { snapshots, games, ...(await ended) };
}

/** Sends all the input at once. */
export async function feed(folder, options, input) {
  const { child, ended } = startSimulate(folder, options);
  child.stdin.end(input);
  return { stdout: await text(child.stdout), ...(await ended) };
}
