import { FileError } from './file-error';

/** Takes a format's stored data from one version to the next. */
export type Migration = (data: Record<string, unknown>) => Record<string, unknown>;

/** Every format begins at version 1, so its list of migrations says which version it has reached. */
export function versionAfter(migrations: readonly Migration[]): number {
  return migrations.length + 1;
}

/** Brings data up from `version`, a whole number from 1. Newer data is refused, never guessed at. */
export function migrate(
  data: Record<string, unknown>,
  version: number,
  migrations: readonly Migration[],
): Record<string, unknown> {
  if (version > versionAfter(migrations)) throw new FileError('problem.newerVersion', { version });
  return migrations.slice(version - 1).reduce((older, migration) => migration(older), data);
}
