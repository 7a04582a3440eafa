import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { CONTENT_SECURITY_POLICY } from '../../electron/content-security-policy';
import { loopbackServer } from '../../tests/shell/loopback-server';
import { scratchFolder } from '../../tests/shell/scratch-folder';
import { claimPort } from './claim-port';

const ANY_FREE_PORT = 0;

async function servedGame(): Promise<URL> {
  const folder = scratchFolder({ 'game/index.html': 'page', 'secret.txt': 'secret' });
  const { url, server } = await claimPort(join(folder, 'game'), ANY_FREE_PORT);
  onTestFinished(() => server?.close());
  return new URL(url);
}

test('the game is served on loopback under the same policy as in the shell', async () => {
  const url = await servedGame();
  const response = await fetch(url);
  expect(url.hostname).toBe('127.0.0.1');
  expect(await response.text()).toBe('page');
  expect(response.headers.get('Content-Security-Policy')).toBe(CONTENT_SECURITY_POLICY);
});

test.each(['..%2fsecret.txt', '..%5csecret.txt', '%', '%00'])('/%s is not found', async (path) => {
  expect((await fetch((await servedGame()) + path)).status).toBe(404);
});

test('a backwards range does not bring the server down', async () => {
  const response = await fetch(await servedGame(), { headers: { Range: 'bytes=3-1' } });
  expect(await response.text()).toBe('page');
});

test('a second start is pointed at the game that is already being served', async () => {
  const url = await servedGame();
  expect(await claimPort(scratchFolder(), Number(url.port))).toEqual({ url: url.href });
});

test('another program on the port is named as the problem', async () => {
  const port = await loopbackServer((_request, response) => response.end('not a game'));
  await expect(claimPort(scratchFolder(), port)).rejects.toThrow(
    `Another program is using port ${port}`,
  );
});

test('a program that holds the port and never answers is given up on', async () => {
  const port = await loopbackServer(() => {});
  await expect(claimPort(scratchFolder(), port)).rejects.toThrow('Another program');
});
