import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { CONTENT_SECURITY_POLICY } from '../../electron/content-security-policy';

const LOOPBACK = '127.0.0.1';
const SERVER_NAME = 'Hallowmaze';
const ANSWER_WITHIN_MS = 2000;

export interface GameServer {
  url: string;
  close(): Promise<void>;
}

export function gameUrl(port: number): string {
  return `http://${LOOPBACK}:${port}/`;
}

/** Serves a built game to this computer only, by default on any free port. */
export async function serveGame(folder: string, port = 0): Promise<GameServer> {
  // `dev` looks each file up when it is asked for, so a rebuild does not strand a running server.
  const sendFile = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    // sirv throws on a backwards range, and nothing in the game is fetched in parts.
    delete request.headers.range;
    response.setHeader('Server', SERVER_NAME);
    response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY);
    sendFile(request, response);
  });
  await once(server.listen(port, LOOPBACK), 'listening');

  return {
    url: gameUrl((server.address() as AddressInfo).port),
    async close() {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** Tells another run of the launcher from some other program that holds the port. */
export async function isGameServedOn(port: number): Promise<boolean> {
  try {
    const { headers } = await fetch(gameUrl(port), {
      method: 'HEAD',
      redirect: 'manual',
      signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    });
    return headers.get('Server') === SERVER_NAME;
  } catch {
    return false;
  }
}
