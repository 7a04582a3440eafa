import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { guessMeanings } from '../../formats/tiled/guess';
import type { TiledMap } from '../../formats/tiled/map';
import { mazeFromTiled } from '../../formats/tiled/place';
import type { Meaning } from '../../formats/tiled/symbols';
import { checkMaze } from '../../maze/check';
import { KINDS, type Maze } from '../../maze/maze';
import { paintProblems } from '../../view/paint/marks';
import { describeProblem } from '../../text/translator';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { MazeCanvas } from '../widgets/maze-canvas';
import { usePages } from '../widgets/pager';
import { Panel } from '../widgets/panel';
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
  const { maze, unplaced } = useMemo(() => mazeFromTiled(map, meanings), [meanings]);
  const problems = useMemo(() => [...checkMaze(maze), ...unplaced], [maze]);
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
        <Button isFirst onPick={() => onDone(maze)}>
          {t('tiled.import')}
        </Button>
      }
    >
      <div class="beside even">
        <div class="preview">
          <MazeCanvas
            maze={maze}
            label={t('tiled.preview')}
            paintOver={(brush, area) =>
              paintProblems(
                brush,
                area,
                problems.flatMap(({ at }) => at ?? []),
              )
            }
          />
          <p role="status" class={problems[0] ? 'problem' : 'aside'}>
            {problems[0] ? describeProblem(t, problems[0]) : t('editor.playable')}
          </p>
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
