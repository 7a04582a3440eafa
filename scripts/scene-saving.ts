/** Lets the cut-scene editor read and replace the scene files, through the dev server only. */
import { readdir, readFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';
import { writeFile as writeAtomically } from 'atomically';
import { faultsOfShape, cutSceneSchema, type CutScene } from '../renderer/formats/cut-scene.js';

const PRETTIER_CONFIG = fileURLToPath(new URL('../.prettierrc.json', import.meta.url));
const MOST_BYTES = 200_000;
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\]):\d+$/;

type Answer = [status: number, body: string];

export function sceneSaving(folder: string): Plugin {
  return {
    name: 'scene-saving',
    apply: 'serve',
    configureServer({ middlewares }) {
      middlewares.use('/scene-files', (request, response, fail) => {
        answer(folder, request).then(([status, body]) => {
          response.writeHead(status, { 'content-type': 'text/plain; charset=utf-8' }).end(body);
        }, fail);
      });
    },
  };
}

async function answer(folder: string, request: IncomingMessage): Promise<Answer> {
  const { method, url, headers } = request;
  // Any page open in the maintainer's browser can send requests here.
  const isOwnPage = headers.origin ? headers.origin === `http://${headers.host}` : method === 'GET';
  if (!isOwnPage || !LOOPBACK.test(headers.host ?? '')) return [403, 'Only the editor may do that'];

  const files = (await readdir(folder)).filter((file) => file.endsWith('.json'));
  const names = files.map((file) => basename(file, '.json'));
  if (method === 'GET' && url === '/') return [200, JSON.stringify(names)];
  // The path is built from the folder's own listing, never from the request.
  const name = names.find((each) => url === `/${each}`);
  if (!name) return [404, 'There is no such scene'];
  const path = join(folder, `${name}.json`);
  if (method === 'GET') return [200, await readFile(path, 'utf8')];
  if (method !== 'PUT') return [405, 'A scene is read with GET and saved with PUT'];
  if (!(Number(headers['content-length']) <= MOST_BYTES)) return [413, 'That is too long'];

  let data: unknown;
  try {
    data = JSON.parse(await text(request));
  } catch {
    return [400, 'That is not JSON'];
  }
  const faults = faultsOfShape(data);
  if (faults.length > 0) return [400, faults.join('\n')];
  await writeAtomically(path, await formatScene(cutSceneSchema.parse(data)));
  return [200, 'Saved'];
}

async function formatScene(scene: CutScene): Promise<string> {
  // Loaded late, since every build reads this file and only a save needs it.
  const { format } = await import('prettier');
  const options = JSON.parse(await readFile(PRETTIER_CONFIG, 'utf8'));
  // From JSON with no line breaks, Prettier gives each cue a line, which keeps diffs small.
  return format(JSON.stringify(scene), { ...options, parser: 'json' });
}
