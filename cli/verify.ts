import type { Command } from 'commander';
import { engineFor } from '../renderer/runs/engines';
import { parseReplay } from '../renderer/runs/replay-file';
import { verify } from '../renderer/runs/verify';
import { EXIT } from './failure';
import { hashOf } from './hash';
import { readBytes, remarkOn } from './input-file';
import { remarkLines } from './maze-report';
import { jsonOption } from './options';
import { printLine } from './output';

export function addVerify(program: Command): void {
  program
    .command('verify')
    .description('play a replay again, and say whether it really goes as recorded')
    .argument('<replay>', 'an .hreplay file')
    .addOption(jsonOption())
    .action(verifyFile);
}

async function verifyFile(file: string, { json }: { json?: boolean }): Promise<void> {
  try {
    const recording = parseReplay(await readBytes(file));
    const { mode, difficulty, firstNight, builds, maze, carried } = recording.setup;
    const engine = engineFor(mode);
    const game = verify(engine, recording);
    const result = {
      ok: true,
      ticks: game.tick,
      score: game.score,
      hash: hashOf(engine.save(game)),
    };
    // What the game began with is taken on trust, so a score checker has to be told it.
    const start = { mode, difficulty, firstNight, builds, ownMaze: Boolean(maze), carried };
    const carriedOver =
      carried &&
      `${carried.scores.reduce((a, b) => a + b)} points and ${carried.lives} lives carried over`;
    const about = [mode, difficulty, maze ? 'own maze' : `from night ${firstNight}`, carriedOver]
      .filter(Boolean)
      .join(', ');
    const message = `ok, ${result.score} points in ${result.ticks} ticks; ${about} (${result.hash})`;
    await printLine(
      json ? JSON.stringify({ ...result, ...start }) : remarkLines(file, [{ message }]),
    );
  } catch (error) {
    const problems = [remarkOn(error)];
    process.exitCode = EXIT.failed;
    console.error(remarkLines(file, problems));
    if (json)
      await printLine(
        JSON.stringify({ ok: false, ticks: null, score: null, hash: null, problems }),
      );
  }
}
