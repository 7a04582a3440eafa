import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { PACK_EXTENSION } from '../../../formats/pack-file';
import { mazeIn } from '../../../records/own-mazes';
import { OWN_PACK } from '../../../records/own-packs';
import { rankingOfPack } from '../../../records/tables';
import { addPack, myPacks, packOf, type OwnPack } from '../../../workshop/pack-library';
import { useApp } from '../../app-context';
import { Button } from '../../widgets/button';
import { Empty } from '../../widgets/empty';
import { Icon } from '../../widgets/icon';
import { usePages } from '../../widgets/pager';
import { Panel } from '../../widgets/panel';
import { Thumbnail } from '../../widgets/thumbnail';
import { CARDS_PER_PAGE } from '../maze-card';
import { describeBest } from '../own-scores';
import { Arranger } from './arranger';
import { PackMenu } from './pack-menu';

export function Packs(): JSX.Element {
  const { t, screens, store, platform } = useApp();
  const packs = myPacks(store);
  const [page, pager] = usePages(packs, CARDS_PER_PAGE);
  const begin = (): void => {
    const id = addPack(store, { name: t('packs.untitled'), mazes: [] });
    screens.open('pack', <PackMenu id={id} />);
    screens.open('arranger', <Arranger id={id} />);
  };
  return (
    <Panel title={t('packs.title')} class="broad" actions={pager}>
      <div class="row">
        <Button onPick={begin}>{t('packs.new')}</Button>
        <Button onPick={() => platform.chooseFile([PACK_EXTENSION])}>{t('workshop.open')}</Button>
      </div>
      {packs.length === 0 && <Empty>{t('packs.none')}</Empty>}
      <div class="cards">
        {page.map((own) => (
          <PackCard key={own.id} own={own} />
        ))}
      </div>
    </Panel>
  );
}

function PackCard({ own }: { own: OwnPack }): JSX.Element {
  const app = useApp();
  const { t, screens, store } = app;
  const cover = useMemo(() => mazeIn(own.mazes[0] ?? null), [own.mazes[0]]);
  const ranking = useMemo(() => rankingOfPack(packOf(own)), [own.mazes]);
  return (
    <Button class="item card" onPick={() => screens.open('pack', <PackMenu id={own.id} />)}>
      {cover ? <Thumbnail maze={cover} /> : <Icon name="frame" />}
      <span class="badge">×{own.mazes.length}</span>
      <bdi class="one-line">{own.name || t('packs.untitled')}</bdi>
      <small>
        {store.stateOf(OWN_PACK, own.id) === 'failed'
          ? t('saving.mark')
          : describeBest(app, ranking)}
      </small>
    </Button>
  );
}
