import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withTilesetsAttached } from '../renderer/platform/tiled-files';
import { scratchFolder } from '../tests/shell/scratch-folder';
import { openedFiles } from './opened-files';

const TILESET = '<tileset tilewidth="16"/>';

test('a map brings the tilesets that it names, and nothing else', async () => {
  const others = [
    'up.tsx',
    'far.tsx',
    'maps/near.tsx',
    'maps/other.tsx',
    'maps/notes.txt',
    'maps/folder.tsx/a',
  ];
  const folder = scratchFolder({
    ...Object.fromEntries(others.map((name) => [name, TILESET])),
    'maps/diary.json': '{"secret":1}',
  });
  const absolute = join(folder, 'far.tsx');
  const sources = ['../up.tsx', 'gone/near.tsx', absolute, 'diary.json', 'notes.txt', 'folder.tsx'];
  writeFileSync(
    join(folder, 'maps/a.tmj'),
    JSON.stringify({ tilesets: sources.map((source) => ({ source })) }),
  );

  const opened = openedFiles();
  opened.add([join(folder, 'maps/a.tmj')]);
  const [map] = await opened.take();
  expect(map!.tilesets!.map(({ name, bytes }) => [name, bytes?.length])).toEqual([
    ['../up.tsx', TILESET.length],
    ['gone/near.tsx', TILESET.length],
    ['diary.json', undefined],
  ]);
});

test('a map brings its templates, and the tilesets that they name from their own folders', async () => {
  const objects = ['kit/dot.tx', 'kit/dot.tx', 'diary.json', 'gone.tx'].map((template) => ({
    template,
  }));
  const folder = scratchFolder({
    'a.tmj': JSON.stringify({ layers: [{ layers: [{ objects }] }] }),
    'kit/dot.tx': '<template><tileset firstgid="1" source="food.tsx"/><object gid="1"/></template>',
    'kit/food.tsx': TILESET,
    'diary.json': '{"object":{}}',
  });
  const opened = openedFiles();
  opened.add([join(folder, 'a.tmj')]);
  const [map] = await opened.take();
  expect(map!.tilesets!.map(({ name, bytes }) => [name, bytes !== null])).toEqual([
    ['kit/dot.tx', true],
    ['diary.json', false],
    ['kit/food.tsx', true],
  ]);
});

test('tilesets and templates opened with a map go with it, and alone are opened themselves', () => {
  const file = (name: string, text = '') => ({ name, bytes: new TextEncoder().encode(text) });
  const tilesets = [
    file('a.TSX'),
    file('b.json', '{"tilewidth":8}'),
    file('d.tx'),
    file('e.json', '{"object":{}}'),
  ];
  const map = file('c.json', '{"tilewidth":8,"layers":[]}');
  expect(withTilesetsAttached([...tilesets, map])).toEqual([{ ...map, tilesets }]);
  expect(withTilesetsAttached(tilesets)).toEqual(tilesets);
});
