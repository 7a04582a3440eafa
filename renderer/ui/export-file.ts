import type { App } from '../app/app';

/** Returns whether it was saved. */
export async function exportFile(
  { platform, notices }: App,
  name: string,
  bytes: Uint8Array,
): Promise<boolean> {
  try {
    return (await platform.saveFile(name, bytes)) === 'saved';
  } catch {
    notices.post((t) => t('file.unsaved'));
    return false;
  }
}
