/**
 * The built game under its own policy, from a server that lets the browser keep what it has fetched
 * and compiled. The launcher's does not, since the game may be rebuilt while it runs.
 */
import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { gameUrl } from '../../cli/launcher/game-server';
import { CONTENT_SECURITY_POLICY } from '../../electron/content-security-policy';

/** A page of the game's site on which nothing runs. */
export const BLANK_PAGE = '/blank';

/** Returns the address. The server lasts as long as the process. */
export async function serveCached(folder) {
  const sendFile = sirv(folder, { maxAge: 3600, immutable: true });
  const server = createServer((request, response) => {
    if (request.url === BLANK_PAGE)
      return response.setHeader('Content-Type', 'text/html').end('<link rel="icon" href="data:,">');
    sendFile(request, response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return gameUrl(server.address().port);
}
