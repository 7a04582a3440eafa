// @module-tag long
// Installs the game as a player would, outside the checkout. npm needs its registry for this.
import { execFile, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, cpSync, existsSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test, vi } from 'vitest';
import { downloadElectronFrom } from '../shell/electron-mirror';
import { scratchFolder } from '../shell/scratch-folder';

const MAZE = resolve('assets/mazes/classic/01-churchyard.hmaze');
const INSTALL_WITHIN_MS = 600_000;

async function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(program, args, { cwd })).stdout.trim();
}

/** The working tree as it would be committed. */
function copyOfSources(): string {
  const copy = scratchFolder();
  const list = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const paths = execFileSync('git', list, { encoding: 'utf8' }).split('\0').filter(existsSync);
  for (const path of paths) cpSync(path, join(copy, path));
  return copy;
}

async function tarball(): Promise<string> {
  const copy = copyOfSources();
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  return join(copy, await run(copy, 'npm', 'pack', '--silent'));
}

async function gitUrl(): Promise<string> {
  const copy = copyOfSources();
  const anyone = ['user.name=test', 'user.email=', 'commit.gpgSign=false'].flatMap((s) => [
    '-c',
    s,
  ]);
  await run(copy, 'git', 'init');
  await run(copy, 'git', 'add', '.');
  await run(copy, 'git', ...anyone, 'commit', '--message=Test');
  return `git+${pathToFileURL(copy)}`;
}

/** Starts the command with no display, and returns the page at the address that it prints. */
async function pageServedBy(command: string): Promise<string> {
  const game = spawn(command, { env: { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' } });
  const exit = once(game, 'exit');
  onTestFinished(async () => void (game.kill(), await exit));
  let output = '';
  game.stdout.on('data', (text) => (output += text));
  const address = /Electron could not be downloaded.*(http:\S+\/)/s;
  await expect.poll(() => output, { timeout: 60_000 }).toMatch(address);
  return (await fetch(address.exec(output)![1]!)).text();
}

// Elsewhere, starting without Electron would open a real browser.
test.runIf(process.platform === 'linux').each([
  ['a tarball', tarball, []],
  // Otherwise npm installs any git package that needs building as a link to a clone it deletes.
  ['a git URL', gitUrl, ['--install-links']],
])(
  'installed from %s, the command checks mazes and starts the game',
  async (_source, makePackage, flags) => {
    await downloadElectronFrom((_request, response) => response.writeHead(403).end());
    const prefix = scratchFolder();
    const options = ['--global', `--prefix=${prefix}`, '--prefer-offline', '--no-audit', ...flags];
    await run(prefix, 'npm', 'install', ...options, await makePackage());
    const command = join(prefix, 'bin', 'hallowmaze');
    const installed = realpathSync(join(prefix, 'lib', 'node_modules', 'hallowmaze'));

    expect(JSON.parse(await run(prefix, command, 'check', '--json', MAZE))).toMatchObject({
      ok: true,
    });
    const game = await run(prefix, command, 'simulate', '--json', '--seed=1', '--ticks=60');
    expect(JSON.parse(game)).toMatchObject({ ticks: 60 });
    const notices = readFileSync(join(installed, 'dist/cli/hallowmaze.licenses.md'), 'utf8');
    expect(notices).toContain('## commander');

    expect(await pageServedBy(command)).toContain('<title>Hallowmaze</title>');

    const runtime = scratchFolder({ electron: '#!/bin/sh\necho "Electron runs $1"' });
    chmodSync(join(runtime, 'electron'), 0o755);
    vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', runtime);
    expect(await run(prefix, command)).toBe(`Electron runs ${installed}`);
  },
  INSTALL_WITHIN_MS,
);
