import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { App } from '../../../app/app';
import { formatPack, PACK_EXTENSION, parsePack } from '../../../formats/pack-file';
import { hasRelief } from '../../../maze/maze';
import { checkPack } from '../../../maze/pack';
import { packSetup, runOf } from '../../../play/run';
import { rankingOfPack } from '../../../records/tables';
import { describeProblem } from '../../../text/translator';
import { addPack, deletePack } from '../../../workshop/pack-library';
import { useApp } from '../../app-context';
import { exportFile } from '../../export-file';
import { mazeName } from '../../maze-name';
import { play } from '../../screens/game';
import { BuildChoice } from '../../widgets/build-choice';
import { Button } from '../../widgets/button';
import { confirm } from '../../widgets/confirm';
import { Icon } from '../../widgets/icon';
import { usePages } from '../../widgets/pager';
import { Panel } from '../../widgets/panel';
import { PracticeSwitch } from '../../widgets/practice-switch';
import { Thumbnail } from '../../widgets/thumbnail';
import { useTune } from '../../widgets/use-tune';
import { CARDS_PER_PAGE } from '../maze-card';
import { OwnScores } from '../own-scores';
import { Arranger } from './arranger';
import { usePack } from './use-pack';

/** Throws a `FileError`. */
export function importPack({ store, screens }: App, bytes: Uint8Array): void {
  screens.open('pack', <PackMenu id={addPack(store, parsePack(bytes))} />);
}

/** Opens on the night last reached, so that one more press continues from there. */
export function PackMenu({ id }: { id: string }): JSX.Element {
  const app = useApp();
  const { t, screens, store } = app;
  const { own, pack } = usePack(id);
  const { settings, packs } = store.profile.value;
  const { lastNight = 1, furthestNight = 1 } = packs[own.ranking] ?? {};
  const [problem] = useMemo(() => checkPack(pack), [pack]);
  const [isPractice, setPractice] = useState(false);
  const [page, pager] = usePages([...pack.mazes.entries()], CARDS_PER_PAGE, {
    firstShown: lastNight - 1,
  });
  const name = pack.name || t('packs.untitled');
  useTune('title');

  function start(night: number): void {
    const setup = { ...packSetup(pack, settings.difficulty), firstNight: night };
    play(app, isPractice ? runOf({ ...setup, lastNight: night }, 'practice') : runOf(setup));
  }
  const askToDelete = (): void =>
    confirm(app, {
      title: t('packs.delete.ask'),
      detail: t('packs.delete.about', { name }),
      yes: t('workshop.delete'),
      onYes() {
        screens.close();
        deletePack(store, own);
      },
    });

  return (
    <Panel
      title={t('packs.one')}
      class="broad pack"
      actions={
        <>
          <PracticeSwitch isOn={isPractice} onChange={setPractice} />
          {pager}
        </>
      }
    >
      <div class="shelves">
        <h2 class="one-line">
          <bdi>{pack.author ? t('workshop.by', { name, author: pack.author }) : name}</bdi>
        </h2>
        {pack.mazes.some(hasRelief) && <BuildChoice seat={0} />}
      </div>
      <div class="cards">
        {page.map(([index, maze]) => {
          const night = index + 1;
          const isReached = night <= furthestNight;
          const title = isReached ? mazeName(t, maze) : t('nights.locked');
          return (
            <Button
              key={night}
              class="item card"
              label={`${t('game.night', { night })}, ${title}`}
              isFirst={night === lastNight}
              isLocked={!isReached || Boolean(problem)}
              onPick={() => start(night)}
            >
              {isReached ? <Thumbnail maze={maze} /> : <Icon name="lock" />}
              <span class="badge">{night}</span>
              <bdi class="one-line">{title}</bdi>
            </Button>
          );
        })}
      </div>
      {problem && <p class="problem one-line">{describeProblem(t, problem)}</p>}
      <div class="row">
        <Button onPick={() => screens.open('arranger', <Arranger id={id} />)}>
          {t('workshop.edit')}
        </Button>
        <Button
          onPick={() =>
            screens.open('scores', <OwnScores own={own} ranking={rankingOfPack(pack)} />)
          }
        >
          {t('scores.title')}
        </Button>
        <Button onPick={() => void exportFile(app, name + PACK_EXTENSION, formatPack(pack))}>
          {t('workshop.export')}
        </Button>
        <Button onPick={askToDelete}>{t('workshop.delete')}</Button>
      </div>
    </Panel>
  );
}
