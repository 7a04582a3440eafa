import { appendFileSync } from 'node:fs';

export function logCrash(
  file: string,
  version: string,
  { reason, exitCode }: Electron.RenderProcessGoneDetails,
): void {
  const build = `${version} ${process.platform}-${process.arch}`;
  const line = `${new Date().toISOString()} ${build} renderer ${reason}, exit code ${exitCode}`;
  try {
    appendFileSync(file, `${line}\n`);
  } catch (error) {
    // A full disk may be why the page crashed, and must not stop its restart.
    console.error(`${line} (not logged: ${error})`);
  }
}
