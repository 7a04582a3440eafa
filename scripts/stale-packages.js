import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} PackagesByPath */

/**
 * The packages that the lock file asks for and that are missing or at another version.
 * @param {string} project The folder that holds package-lock.json.
 * @returns {string[]}
 */
export function stalePackages(project) {
  const wanted = packagesIn(join(project, 'package-lock.json'));
  // npm writes this record last, so an interrupted install has none.
  const installed = packagesIn(join(project, 'node_modules', '.package-lock.json'));

  return Object.entries(wanted)
    .filter(([path, { version, optional }]) => {
      const isThisProject = path === '';
      const isForAnotherSystem = optional && !installed[path];
      if (isThisProject || isForAnotherSystem) return false;
      return installed[path]?.version !== version || !existsSync(join(project, path));
    })
    .map(([path]) => path);
}

/**
 * @param {string} lockFile
 * @returns {PackagesByPath}
 */
function packagesIn(lockFile) {
  return existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {};
}
