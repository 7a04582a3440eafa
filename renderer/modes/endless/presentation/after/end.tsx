/** The last screen of a run, won or lost. */
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CardFigure } from '../../../../mechanics/cards/presentation/card-face';
import { CHRONICLE } from '../../../../mechanics/chronicle/chronicle';
import { CROSSROADS } from '../../../../mechanics/crossroads/crossroads';
import type { World } from '../../../../rules/world';
import type { Translate } from '../../../../text/translator';
import { useApp } from '../../../../ui/app-context';
import { describeOptions } from '../../../../ui/game-title';
import type { Staging } from '../../../../ui/presentation';
import { askToSign } from '../../../../ui/scores/signing';
import { Footnotes, Players, Rank, sequelRunOf } from '../../../../ui/screens/results';
import { Button } from '../../../../ui/widgets/button';
import { usePages } from '../../../../ui/widgets/pager';
import { Panel } from '../../../../ui/widgets/panel';
import { useTune } from '../../../../ui/widgets/use-tune';
import { KEEPER_OF } from '../../acts';
import { CopyCode } from '../copy-code';
import { anotherRun, isShared, restartOf } from '../own-run';
import { useNews, type Tidings } from '../use-news';
import './after.css';
import { cardsAPage, Earnings, earningsIn } from './earnings';
import { RoadTaken } from './road-taken';

/** A press or a click that comes sooner was meant for the maze. */
const GUARD_MS = 500;
/** More new cards than this are only pictured. */
const MOST_NAMED = 7;
const CAUSES = ['ghost', 'hunter', 'keeper', 'gloom'] as const;

function describeEnd(t: Translate, game: World): string {
  const { night, phase } = game;
  const road = CROSSROADS.in(game)?.tuning.road;
  const cause = CAUSES.find((it) => it === CHRONICLE.in(game)?.state.caughtBy);
  if (!road) return t('results.reached', { night });
  const keeper = t(`keeper.${KEEPER_OF[road.place]}`);
  if (phase === 'won') return t('end.won', { keeper });
  if (!cause) return t('results.reached', { night });
  const caught = t(`end.${cause}`, { night, keeper });
  const wasGuarded = road.errand === 'keeper' && cause !== 'keeper';
  return wasGuarded ? `${caught} ${t('end.standing', { keeper })}` : caught;
}

function News(): JSX.Element {
  const { t, store } = useApp();
  const [shown, setShown] = useState<Tidings[]>([]);
  const hasRoom = store.profile.value.settings.textSize <= 100;
  useNews((lines) => setShown((earlier) => [...earlier, ...lines]));
  return (
    <p class="run-news" role="status">
      {shown.map(({ key, values, cards }) => (
        <>
          <b>{t(key, values)}</b>
          {cards?.map((card) => (
            <span class="new-card" title={t(`card.${card}`)}>
              <CardFigure name={card} />
              <span class={hasRoom && cards.length <= MOST_NAMED ? undefined : 'unseen'}>
                {t(`card.${card}`)}
              </span>
            </span>
          ))}
        </>
      ))}
    </p>
  );
}

export function End(staging: Staging): JSX.Element {
  const { session, leave, start } = staging;
  const app = useApp();
  const { t, store } = app;
  const { game, setup, records, mode } = session;
  const hasWon = game.phase === 'won';
  const entry = records?.rank ? records.entry : undefined;
  const deeds = CHRONICLE.in(game)?.state.deeds;
  const [lines, pager] = usePages(earningsIn(game), cardsAPage(game));
  const [sequel] = useState(() => sequelRunOf(session));
  const [openedAt] = useState(() => performance.now());
  const isTooSoon = (): boolean => performance.now() - openedAt < GUARD_MS;
  useTune(hasWon ? 'victory' : null);

  return (
    <div onClickCapture={(event) => isTooSoon() && event.stopPropagation()}>
      <Panel
        title={t(hasWon ? 'results.won' : 'results.lost')}
        class={`broad results run-end ${hasWon ? 'won' : ''}`}
        backLabel={t('results.leave')}
        onBack={leave}
        onPress={isTooSoon}
        actions={
          <>
            <Button isFirst onPick={() => start(anotherRun(store, session))}>
              {t('end.another')}
            </Button>
            {sequel && <Button onPick={() => start(sequel)}>{t('end.goOn')}</Button>}
            {isShared(store, session) && (
              <Button onPick={() => start(restartOf(store, session))}>{t('end.same')}</Button>
            )}
            <CopyCode live={session} />
            {entry && (
              <Button onPick={() => askToSign(app, records!.table, entry)}>
                <bdi class="one-line">
                  {entry.name ? t('signing.by', { name: entry.name }) : t('results.sign')}
                </bdi>
              </Button>
            )}
          </>
        }
      >
        <header>
          <Players {...staging} />
          <div class="what-ended-it">
            <p>{describeEnd(t, game)}</p>
            <p class="aside">
              {[
                ...describeOptions(t, mode, setup.options),
                t(`difficulty.${setup.difficulty}`),
              ].join(' · ')}
            </p>
          </div>
          <div>
            <p class="total">{t('results.points', { score: game.score })}</p>
            <Rank {...staging} />
          </div>
        </header>
        <RoadTaken game={game} />
        <Earnings game={game} lines={lines} />
        <div class="run-deeds">
          {deeds && <p class="aside">{t('end.deeds', deeds)}</p>}
          {pager}
        </div>
        <News />
        <Footnotes {...staging} />
      </Panel>
    </div>
  );
}
