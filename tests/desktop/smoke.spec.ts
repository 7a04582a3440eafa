import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { chromium, expect, test } from '@playwright/test';
import { NEEDS_ELECTRON } from '../../scripts/skip-reporter';
import { desktopCommand, HOW_TO_GET_ELECTRON } from './desktop-command';
import { spendFirstEvening, type GameRun } from './first-evening';

const command = desktopCommand();
let running: ChildProcess | undefined;

test.afterEach(() => void running?.kill());

/** Playwright's own Electron driver needs `--inspect`, which a fuse turns off in the real game. */
async function startGame(userData: string): Promise<GameRun> {
  const [program, ...args] = command!;
  const switches = ['--remote-debugging-port=0', `--user-data-dir=${userData}`, '--lang=en-US'];
  const game = spawn(program, [...args, ...switches], {
    stdio: ['ignore', 'inherit', 'pipe'],
    // Linux takes the language from the environment, not from the switch.
    env: { ...process.env, LANGUAGE: 'en_US', ELECTRON_RUN_AS_NODE: undefined },
  });
  running = game;
  const exit = once(game, 'exit');

  let log = '';
  game.stderr.on('data', (text) => (log += text));
  const listening = /DevTools listening on (ws:\S+)\s/;
  await expect.poll(() => log, { timeout: 60_000 }).toMatch(listening);

  const browser = await chromium.connectOverCDP(listening.exec(log)![1]!);
  const context = browser.contexts()[0]!;
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));

  return {
    page,
    async ended() {
      expect(await exit, log).toEqual([0, null]);
    },
  };
}

test(
  'the desktop game plays, and keeps a setting over a restart',
  { tag: NEEDS_ELECTRON },
  async () => {
    test.skip(!command, HOW_TO_GET_ELECTRON);
    await spendFirstEvening(() => startGame(test.info().outputPath('user-data')));
  },
);
