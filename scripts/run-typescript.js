// Usage: node scripts/run-typescript.js FILE [ARGUMENT…]
// Node 20 cannot run TypeScript, and our sources also use Vite's `import.meta.glob`. Vite stops
// once FILE has been evaluated, so FILE should await its work at the top level.
import { resolve } from 'node:path';
import { runnerImport } from 'vite';

const file = process.argv[2];
if (!file) throw new Error('Name the TypeScript file to run.');

// FILE sees the arguments that it would see if Node ran it.
process.argv.splice(1, 2, resolve(file));
await runnerImport(resolve(file));
