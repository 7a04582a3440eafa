/** Where a pack is named, and its mazes are chosen and put in order. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { App } from '../../../app/app';
import { checkMaze } from '../../../maze/check';
import type { Maze } from '../../../maze/maze';
import type { Problem } from '../../../maze/problem';
import { SCORES } from '../../../records/scores';
import { describeProblem } from '../../../text/translator';
import { addMaze, myMazes } from '../../../workshop/library';
import { addNight, labelPack, moveNight, removeNight } from '../../../workshop/pack-library';
import { useApp } from '../../app-context';
import { mazeName } from '../../maze-name';
import { Button } from '../../widgets/button';
import { confirm } from '../../widgets/confirm';
import { Empty } from '../../widgets/empty';
import { usePages } from '../../widgets/pager';
import { Panel } from '../../widgets/panel';
import { Stepper } from '../../widgets/stepper';
import { Thumbnail } from '../../widgets/thumbnail';
import { CARDS_PER_PAGE, MazeCard } from '../maze-card';
import { MazeMenu } from '../maze-menu';
import { TextField } from '../text-field';
import { usePack } from './use-pack';

/** Scores belong to the mazes in their order, so changing those is asked about if there are any. */
function beforeChanging(app: App, ranking: string, onYes: () => void): void {
  const { t, store } = app;
  if (!store.keysOf(SCORES).some((table) => table.startsWith(`${ranking}-`))) return onYes();
  confirm(app, {
    title: t('packs.change.ask'),
    detail: t('packs.change.about'),
    yes: t('workshop.edit'),
    onYes,
  });
}

export function Arranger({ id }: { id: string }): JSX.Element {
  const app = useApp();
  const { t, screens, store } = app;
  const { own, pack } = usePack(id);
  const [page, pager] = usePages([...pack.mazes.entries()], CARDS_PER_PAGE);
  const change = (name: string, view: JSX.Element) => (): void =>
    beforeChanging(app, own.ranking, () => screens.open(name, view));
  return (
    <Panel
      title={t('packs.arrange')}
      class="broad pack"
      actions={
        <>
          <Button isFirst onPick={change('adding', <Adding id={id} />)}>
            {t('packs.add')}
          </Button>
          {pager}
        </>
      }
    >
      <div class="row">
        {(['name', 'author'] as const).map((field) => (
          <TextField
            field={field}
            value={own[field]}
            onChange={(text) => labelPack(store, id, field, text)}
          />
        ))}
      </div>
      {page.length === 0 && <Empty>{t('problem.packEmpty')}</Empty>}
      <div class="cards">
        {page.map(([index, maze]) => (
          <Button class="item card" onPick={change('night', <Night id={id} from={index} />)}>
            <Thumbnail maze={maze} />
            <span class="badge">{index + 1}</span>
            <bdi class="one-line">{mazeName(t, maze)}</bdi>
          </Button>
        ))}
      </div>
    </Panel>
  );
}

/** It stays open, so that a pack is made by picking its mazes one after another. */
function Adding({ id }: { id: string }): JSX.Element {
  const { t, store } = useApp();
  const { pack } = usePack(id);
  const [page, pager] = usePages(myMazes(store), CARDS_PER_PAGE);
  const [refusal, setRefusal] = useState<Problem>();
  const add = (maze: Maze | null): void =>
    setRefusal(
      maze ? (checkMaze(maze)[0] ?? addNight(store, id, maze)) : { key: 'problem.mazeUnreadable' },
    );
  const last = pack.mazes.at(-1);
  return (
    <Panel title={t('packs.add')} class="broad" actions={pager} backLabel={t('menu.done')}>
      <p role="status" class={`one-line ${refusal ? 'problem' : 'aside'}`}>
        {refusal
          ? describeProblem(t, refusal)
          : last
            ? t('packs.last', { night: pack.mazes.length, name: mazeName(t, last) })
            : t('packs.pick')}
      </p>
      {page.length === 0 && <Empty>{t('workshop.none')}</Empty>}
      <div class="cards">
        {page.map((own) => (
          <MazeCard key={own.id} own={own} onPick={add} />
        ))}
      </div>
    </Panel>
  );
}

function Night({ id, from }: { id: string; from: number }): JSX.Element {
  const { t, screens, store } = useApp();
  const { own, pack } = usePack(id);
  const [maze] = useState(pack.mazes[from]!);
  const [code] = useState(own.mazes[from]!);
  const [placed, setPlaced] = useState(from);
  // Another window may move it, or take it out.
  const at = own.mazes[placed] === code ? placed : own.mazes.indexOf(code);
  const moveTo = (to: number): void => {
    moveNight(store, own, at, to);
    setPlaced(to);
  };
  const remove = (): void => {
    screens.close();
    void removeNight(store, own, at);
  };
  const copy = (): void => screens.replace('maze', <MazeMenu id={addMaze(store, maze)} />);
  return (
    <Panel title={t('packs.arrange')} class="wide night-of-pack">
      <Thumbnail maze={maze} />
      <p class="one-line">
        <bdi>{mazeName(t, maze)}</bdi>
      </p>
      {at >= 0 && (
        <Stepper<number>
          amount="count"
          label={t('packs.night')}
          value={at}
          options={[...own.mazes.keys()]}
          describe={(index) => `${index + 1} / ${own.mazes.length}`}
          onChange={moveTo}
        />
      )}
      <Button onPick={copy}>{t('packs.copy')}</Button>
      {at >= 0 && <Button onPick={remove}>{t('packs.remove')}</Button>}
    </Panel>
  );
}
