import type { JSX } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { guessMeanings } from '../../formats/tiled/guess';
import { importTiled } from '../../formats/tiled/import';
import type { TiledMap } from '../../formats/tiled/map';
import type { Meaning } from '../../formats/tiled/vocabulary';
import { KINDS, type Maze } from '../../maze/maze';
import { useApp } from '../app-context';
import { usePages } from '../widgets/pager';
import { Stepper } from '../widgets/stepper';
import { ImportPreview } from './import-preview';
import { paintName } from './paints';

const MEANINGS: Meaning[] = [...KINDS.map(({ mark }) => mark), 'ignore'];
const PER_PAGE = 6;

/** Tiled maps share no convention, so the player corrects our guess beside the result. */
export function TiledImport({
  map,
  onDone,
}: {
  map: TiledMap;
  onDone(maze: Maze): void;
}): JSX.Element {
  const { t } = useApp();
  const [meanings, setMeanings] = useState(() => guessMeanings(map));
  const read = useCallback(
    (completes: boolean) => importTiled(map, meanings, completes),
    [meanings],
  );
  // Objects and the commonest tiles first, as they are what most often needs correcting.
  const symbols = map.symbols
    .filter(({ count }) => count > 0)
    .sort((a, b) => Number(b.kind === 'object') - Number(a.kind === 'object') || b.count - a.count);
  const [page, pager] = usePages(symbols, PER_PAGE);

  return (
    <ImportPreview title={t('tiled.title')} read={read} onDone={onDone}>
      <div class="list small">
        {pager}
        {page.map(({ id, kind, label, count }) => (
          <Stepper<Meaning>
            label={`${kind === 'empty' ? t('tiled.empty') : t(`tiled.${kind}`, { label })} ×${count}`}
            value={meanings[id] ?? 'ignore'}
            options={MEANINGS}
            describe={(meaning) =>
              meaning === 'ignore' ? t('tiled.ignore') : paintName(t, meaning)
            }
            onChange={(meaning) => setMeanings({ ...meanings, [id]: meaning })}
          />
        ))}
      </div>
    </ImportPreview>
  );
}
