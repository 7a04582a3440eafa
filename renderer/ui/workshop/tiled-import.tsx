import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { guessMeanings } from '../../formats/tiled/guess';
import { importTiled } from '../../formats/tiled/import';
import type { TiledMap } from '../../formats/tiled/map';
import type { Meaning } from '../../formats/tiled/symbols';
import { checkMaze } from '../../maze/check';
import { KINDS, type Maze } from '../../maze/maze';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { MazePreview } from '../widgets/maze-preview';
import { usePages } from '../widgets/pager';
import { Panel } from '../widgets/panel';
import { ProblemList } from '../widgets/problem-list';
import { Stepper } from '../widgets/stepper';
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
  const [wantsComplete, setWantsComplete] = useState(false);
  const asDrawn = useMemo(() => importTiled(map, meanings, false), [meanings]);
  const completed = useMemo(() => importTiled(map, meanings, true), [meanings]);
  const { maze, notes, unplaced, changes } = wantsComplete ? completed : asDrawn;
  const problems = useMemo(() => checkMaze(maze), [maze]);
  const marked = useMemo(() => [...problems, ...unplaced], [problems]);
  const isLacking = completed.changes.length > 0;
  // Objects and the commonest tiles first, as they are what most often needs correcting.
  const symbols = map.symbols
    .filter(({ count }) => count > 0)
    .sort((a, b) => Number(b.kind === 'object') - Number(a.kind === 'object') || b.count - a.count);
  const [page, pager] = usePages(symbols, PER_PAGE);

  return (
    <Panel
      title={t('tiled.title')}
      class="broad"
      backLabel={t('menu.cancel')}
      actions={
        <>
          {isLacking && (
            <Button
              isFirst={problems.length > 0}
              isLocked={wantsComplete}
              onPick={() => setWantsComplete(true)}
            >
              {t('tiled.complete')}
            </Button>
          )}
          <Button isFirst={!isLacking || problems.length === 0} onPick={() => onDone(maze)}>
            {t('tiled.import')}
          </Button>
        </>
      }
    >
      <div class="beside even">
        <div class="preview">
          <MazePreview maze={maze} label={t('tiled.preview')} problems={marked} />
          <ProblemList problems={problems} notes={[...changes, ...notes, ...unplaced]} />
        </div>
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
      </div>
    </Panel>
  );
}
