import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Page } from '@playwright/test';
import { APP_ORIGIN } from '../../electron/app-protocol';
import type { RunningShell } from './start-shell';

/** The preload's `electron` module. A synchronous request is the one way that a page can block. */
const ELECTRON_IN_THE_PAGE = `{
  contextBridge: { exposeInMainWorld: (name, api) => (window[name] = api) },
  ipcRenderer: {
    on() {},
    invoke: (...message) => window.invokeShell(...message),
    sendSync(...message) {
      const request = new XMLHttpRequest();
      request.open('POST', '/', false);
      request.send(JSON.stringify(message));
      return JSON.parse(request.responseText);
    },
  },
}`;

/**
 * Makes `page` the shell's window: it runs the shell's preload, and all that it loads comes from
 * the shell's protocol handler, headers included. Returns a way to disconnect the two.
 */
export async function showInChromium(shell: RunningShell, page: Page): Promise<() => void> {
  const ipc = shell.ipcRendererOf(shell.window);

  // Chromium knows no `app:` scheme, so a loopback server passes requests on.
  const server = createServer(async (request, response) => {
    if (request.method === 'POST') {
      const message = (await json(request)) as [string, ...unknown[]];
      response.end(JSON.stringify(ipc.sendSync(...message)));
    } else {
      const answer = await shell.request(APP_ORIGIN + request.url);
      response.writeHead(answer.status, Object.fromEntries(answer.headers));
      response.end(Buffer.from(await answer.arrayBuffer()));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const preload = readFileSync(shell.window.options.webPreferences!.preload!, 'utf8');
  await page.exposeFunction('invokeShell', ipc.invoke);
  await page.addInitScript(`((require) => {${preload}})(() => (${ELECTRON_IN_THE_PAGE}))`);
  await page.goto(shell.window.state.url.replace(APP_ORIGIN, origin));

  return () => server.close().closeAllConnections();
}
