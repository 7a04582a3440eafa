import type { Command } from 'commander';
import { engineOf, type Recording } from '../renderer/runs/recording';
import { parseReplay } from '../renderer/runs/replay-file';
import { verify } from '../renderer/runs/verify';
import { EXIT } from './failure';
import { hashOf } from './hash';
import { readBytes, remarkOf, remarkOn, type Remark } from './input-file';
import { remarkLines } from './maze-report';
import { jsonOption } from './options';
import { printLine } from './output';

interface Report {
  /** The `--json` line, but for `ok` and the problems. */
  facts: object;
  /** For people, if there is no problem. */
  summary?: string;
  problems: Remark[];
}

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description('play a replay again, and say whether it really goes as recorded')
    .argument('<replay>', 'an .hreplay file')
    .addOption(jsonOption())
    .action(verifyFile);
}

async function verifyFile(file: string, { json }: { json?: boolean }): Promise<void> {
  const { facts, summary, problems } = await readBytes(file)
    .then(parseReplay)
    .then(reportOn, reportOnUnread);
  const ok = problems.length === 0;
  if (!ok) {
    process.exitCode = EXIT.failed;
    console.error(remarkLines(file, problems));
  }
  if (json) await printLine(JSON.stringify({ ok, ...facts, ...(!ok && { problems }) }));
  else if (ok) await printLine(remarkLines(file, [{ message: summary! }]));
}

function reportOnUnread(error: unknown): Report {
  const facts = { exact: false, ticks: null, score: null, hash: null, seed: null };
  return { facts, problems: [remarkOn(error)] };
}

function reportOn(recording: Recording): Report {
  const { game, isExact, doubt } = verify(recording);
  const { tick: ticks, score } = game;
  const hash = hashOf(engineOf(recording).save(game));
  const { seed, mode, difficulty, firstNight, builds, maze, pack, carried } = recording.setup;
  const start = {
    seed,
    mode,
    difficulty,
    firstNight,
    builds,
    ownMaze: Boolean(maze ?? pack),
    carried,
  };
  const carriedOver =
    carried &&
    `${carried.scores.reduce((a, b) => a + b)} points and ${carried.lives} lives carried over`;
  const about = [
    mode,
    difficulty,
    pack && 'own pack',
    maze ? 'own maze' : `from night ${firstNight}`,
    carriedOver,
  ]
    .filter(Boolean)
    .join(', ');
  return {
    facts: { exact: isExact, ticks, score, hash, ...start },
    summary: `ok, ${score} points in ${ticks} ticks; ${about} (${hash})`,
    problems: doubt ? [remarkOf(doubt)] : [],
  };
}
