import { readFile } from 'node:fs/promises';
import { join, resolve, sep } from 'node:path';
import { lookup } from 'mrmime';
import { CONTENT_SECURITY_POLICY } from './content-security-policy';

/** Fonts and loaders break under `file:`, so the game gets a scheme that behaves like `https:`. */
export const APP_SCHEME = {
  scheme: 'app',
  privileges: { standard: true, secure: true, supportFetchAPI: true },
} satisfies Electron.CustomScheme;

export const APP_ORIGIN = `${APP_SCHEME.scheme}://hallowmaze`;

/** The handler for the app scheme: the files under `folder`, and 404 for anything else. */
export function appProtocol(folder: string): (request: { url: string }) => Promise<Response> {
  const root = resolve(folder) + sep;

  return async ({ url }) => {
    const file = fileFor(url, root);
    const body = file && (await readFile(file).catch(() => undefined));
    if (!body) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: {
        'Content-Type': lookup(file) ?? 'application/octet-stream',
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      },
    });
  };
}

function fileFor(url: string, root: string): string | undefined {
  if (!url.startsWith(`${APP_ORIGIN}/`)) return undefined;
  try {
    // Checked after decoding, since `..%2f` gets past the URL parser.
    const file = join(root, decodeURIComponent(new URL(url).pathname));
    return file.startsWith(root) ? file : undefined;
  } catch {
    // A percent sign that encodes nothing.
    return undefined;
  }
}
