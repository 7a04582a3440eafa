import { gameUrl, isGameServedOn, serveGame, type GameServer } from './game-server';
import { LaunchFailure } from './launch-failure';

/** Sees to it that the game is served on `port`. There is no `server` if another run has one. */
export async function claimPort(
  folder: string,
  port: number,
): Promise<{ url: string; server?: GameServer }> {
  try {
    const server = await serveGame(folder, port);
    return { url: server.url, server };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE') throw new LaunchFailure(`Port ${port} cannot be opened (${code})`);
    if (await isGameServedOn(port)) return { url: gameUrl(port) };
    throw new LaunchFailure(
      `Another program is using port ${port}, to which your saves belong. Close it and try again`,
    );
  }
}
