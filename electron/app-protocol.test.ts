import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../tests/shell/scratch-folder';
import { APP_ORIGIN, appProtocol } from './app-protocol';
import { CONTENT_SECURITY_POLICY } from './content-security-policy';

function get(url: string): Promise<Response> {
  const folder = scratchFolder({
    'game/index.html': 'page',
    'game/assets/main.js': 'script',
    'game/assets/fête noire.woff2': 'font',
    'game-notes/secret.txt': 'secret',
    'secret.txt': 'secret',
  });
  return appProtocol(join(folder, 'game'))({ url });
}

test.each([
  ['/index.html?night=2', 'text/html', 'page'],
  ['/assets/main.js', 'text/javascript', 'script'],
  ['/assets/f%C3%AAte%20noire.woff2', 'font/woff2', 'font'],
])('%s is served as %s under the content security policy', async (path, type, text) => {
  const response = await get(APP_ORIGIN + path);
  expect(await response.text()).toBe(text);
  expect(response.headers.get('Content-Type')).toBe(type);
  expect(response.headers.get('Content-Security-Policy')).toBe(CONTENT_SECURITY_POLICY);
});

test.each([
  '/../secret.txt',
  '/..%2fsecret.txt',
  '/%2e%2e%2fsecret.txt',
  '/..%5csecret.txt',
  '/..%2fgame-notes/secret.txt',
  '/index.html%00',
  '/%',
  '/assets',
  '/missing.js',
  '-other/index.html',
])('%s is not found', async (path) => {
  expect((await get(APP_ORIGIN + path)).status).toBe(404);
});
