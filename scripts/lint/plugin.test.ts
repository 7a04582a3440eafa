import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { LAYERS } from './layers';

const ROOT = join(import.meta.dirname, '../..');

test('a layer lists only layers before it, so none go in a circle', () => {
  const order = Object.keys(LAYERS);
  for (const [layer, allowed] of Object.entries(LAYERS))
    expect(allowed.filter((it) => order.indexOf(it) >= order.indexOf(layer))).toEqual([]);
});

const REFUSED = {
  'rules/a.ts': `import '../mechanics/fog/fog';`,
  'rules/b.ts': `import 'node:fs';`,
  'rules/c.ts': 'export const isOn = (mode: string) => mode === `tag`;',
  'rules/d.ts': `export const isThick = (world: { fog: number }) => world.fog > 1;`,
  'ui/g.ts': `export const label = 'hud.fog';`,
  'bot/a.ts': `export * from '../mechanics/fog/fog';`,
  'ui/a.ts': `export type { Tag } from '../modes/tag/mode';`,
  'ui/b.ts': `void import('../mechanics/fog/presentation/hud');`,
  'ui/c.ts': `import.meta.glob(['../modes/*/mode.ts']);`,
  'ui/d.ts': `export const title = 'mode.tag';`,
  'ui/e.ts': `export const last = (progress: { tag: number }) => progress.tag;`,
  'mechanics/fog/a.ts': `import './presentation/hud';`,
  'mechanics/fog/b.ts': `export const roll = Math.random();`,
  'mechanics/fog/presentation/a.ts': `import '../../../modes/registry';`,
  'mechanics/fog/d.ts': `import '../presentation/hud';`,
  'modes/tag/a.ts': `import '../../ui/root';`,
  'app/a.ts': `import '../../cli/main';`,
  'unlisted/a.ts': `import '../maze/maze';`,
  'maze/a.ts': `import type { B } from './b'; export type A = B[];`,
  'maze/b.ts': `import type { A } from './a'; export type B = { a: A };`,
};
const ALLOWED = {
  'mechanics/fog/c.ts': `import '../rain/rain'; import '../../bot/flood';`,
  'mechanics/fog/presentation/b.ts': `import '../fog'; import '../../../ui/root';`,
  'mechanics/presentation/a.ts': `import '../fog/presentation/hud'; import '../../ui/root';`,
  'modes/tag/b.ts': `import '../../mechanics/fog/fog';`,
  'modes/tag/presentation/a.ts': `import '../../../mechanics/fog/presentation/hud';`,
  'ui/f.ts': `import '../runs/catalogue'; export const stage = 'stage';`,
};

test('the linter refuses what the table does, and nothing else', () => {
  const project = mkdtempSync(join(tmpdir(), 'lint-'));
  onTestFinished(() => rmSync(project, { recursive: true }));
  for (const path of [
    'package.json',
    '.oxlintrc.json',
    'scripts/lint/layers.js',
    'scripts/lint/plugin.js',
  ])
    cpSync(join(ROOT, path), join(project, path));
  for (const [path, code] of Object.entries({ ...REFUSED, ...ALLOWED })) {
    const file = join(project, 'renderer', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, code);
  }
  const oxlint = join(ROOT, 'node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], { cwd: project });
  const faulty = JSON.parse(stdout).diagnostics.map(({ filename }) =>
    filename.replaceAll('\\', '/').replace('renderer/', ''),
  );
  expect(new Set(faulty)).toEqual(new Set(Object.keys(REFUSED)));
});
