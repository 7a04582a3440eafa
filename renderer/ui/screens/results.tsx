import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { PLAYER_COLOURS } from '../../art/cast';
import type { Feat } from '../../art/wardrobe';
import { earnedBy } from '../../play/rival';
import { afresh, runOf, type Run } from '../../play/run';
import type { Session } from '../../play/session';
import { mayPassBy, passBy } from '../../records/progress';
import { leaversPoints } from '../../rules/score';
import { sequelOf } from '../../runs/setup';
import { useApp } from '../app-context';
import { describePrizes, takePrizes } from '../prizes';
import { ScoreTable } from '../scores/score-table';
import { askToSign } from '../scores/signing';
import { Button } from '../widgets/button';
import { HeroFigure } from '../widgets/figure';
import { Panel } from '../widgets/panel';
import { useTune } from '../widgets/use-tune';
import type { Staging } from '../presentation';

/** The same game again, or the night that was lost, if it is one that can be begun on. */
function retryOf({ session: { game, run, setup }, presentation }: Staging): Run | null {
  if (presentation.leadsWithRetry) return afresh(run);
  if (!presentation.offersRetry || game.phase !== 'lost' || setup.maze || run.rival) return null;
  const again = afresh(run);
  return { ...again, setup: { ...again.setup, firstNight: game.night } };
}

/** What a won game may go on into, with the win to vouch for it. */
export function sequelRunOf(session: Session): Run | null {
  const sequel = session.records?.mayRank && sequelOf(session.setup, session.game);
  return sequel ? { ...runOf(sequel), prelude: session.recording } : null;
}

/** The ways into another game. `children` come between them. */
function Onward({ children, ...staging }: Staging & { children?: ComponentChildren }): JSX.Element {
  const { session, presentation, start } = staging;
  const { t, store } = useApp();
  const { setup, game } = session;
  const retry = retryOf(staging);
  const mayPass = retry && !setup.pack && mayPassBy(store.profile.value, setup.mode, game.night);
  function pass(): void {
    store.update((profile) => passBy(profile, setup.mode, game.night));
    start(runOf({ mode: setup.mode, difficulty: setup.difficulty, firstNight: game.night + 1 }));
  }
  const sequel = sequelRunOf(session);
  const again = retry ? t('results.againFrom', { night: setup.firstNight }) : t('results.again');
  const goOn = (): void => start(sequel ?? afresh(session.run));
  return (
    <>
      {retry && (
        <Button class="item retry" isFirst onPick={() => start(retry)}>
          {t(presentation.leadsWithRetry ? 'results.oneMoreGo' : 'results.retry')}
        </Button>
      )}
      {mayPass && <Button onPick={pass}>{t('results.passBy')}</Button>}
      {children}
      {!(retry && game.night === setup.firstNight) && (
        <Button onPick={goOn}>{sequel ? t('results.keepGoing') : again}</Button>
      )}
      {presentation.Actions && <presentation.Actions live={session} />}
    </>
  );
}

function ScoreTrouble({ session }: Staging): JSX.Element | null {
  const { t } = useApp();
  return session.records?.scoreState === 'failed' ? (
    <p class="problem">{t('saving.scoreFailed')}</p>
  ) : null;
}

function Prizes(): JSX.Element | null {
  const { t, store } = useApp();
  const [feats, setFeats] = useState<Feat[]>([]);
  useEffect(() => {
    let isShown = true;
    void takePrizes(store, () => isShown).then(setFeats);
    return () => (isShown = false);
  }, []);
  return feats.length > 0 ? <p class="aside">{describePrizes(t, feats)}</p> : null;
}

function Race({ session: { run, game, records, mode } }: Staging): JSX.Element | null {
  const { t } = useApp();
  if (!run.rival) return null;
  const score = earnedBy(run.rival);
  const caveat = !records?.mayRank
    ? 'race.unranked'
    : mode.dateOf && !records.isOfItsDay && 'race.noStreak';
  return (
    <p>
      {t(game.score > score ? 'results.rivalBeaten' : 'results.rivalAhead', { score })}{' '}
      {caveat && t(caveat)}
    </p>
  );
}

/** Its place in the top ten, once storage has that. */
export function Rank({ session: { records } }: Staging): JSX.Element | null {
  const { t } = useApp();
  const rank = records?.scoreState === 'saved' && records.rank;
  return rank ? <em>{rank === 1 ? t('results.best') : t('results.rank', { rank })}</em> : null;
}

/** What any mode's results may have to add. */
export function Footnotes(staging: Staging): JSX.Element {
  return (
    <>
      <ScoreTrouble {...staging} />
      <Race {...staging} />
      <Prizes />
    </>
  );
}

/** Each player, with their share of the score if there are several. */
export function Players({ session: { game } }: Staging): JSX.Element {
  const { t } = useApp();
  const hasWon = game.phase === 'won';
  const players = game.players.flatMap(({ role, score }, seat) => (role ? [{ score, seat }] : []));
  return (
    <>
      <div class="players">
        {players.map(({ score, seat }) => (
          <div style={{ '--player': PLAYER_COLOURS[seat] }}>
            <HeroFigure seat={seat} mouth={hasWon ? 2 : 'ouch'} eyes={hasWon ? 'shut' : 'dizzy'} />
            {players.length > 1 && (
              <span>
                <span class="badge">{seat + 1}</span> {t('number', { value: score })}
              </span>
            )}
          </div>
        ))}
      </div>
      {players.length > 1 && leaversPoints(game) > 0 && (
        <p class="aside">{t('results.leavers', { score: leaversPoints(game) })}</p>
      )}
    </>
  );
}

export function Results(staging: Staging): JSX.Element {
  const { session, presentation, leave } = staging;
  const app = useApp();
  const { t, screens } = app;
  const { game, records } = session;
  const hasWon = game.phase === 'won';
  const rank = records?.rank;
  useTune(hasWon ? 'victory' : null);

  const sign = (): void =>
    askToSign(app, records!.table, records!.entry!, () =>
      screens.open('scores', <Signed {...staging} />),
    );

  return (
    <Panel
      title={t(presentation.headingOf?.(game) ?? (hasWon ? 'results.won' : 'results.lost'))}
      class="results"
      backLabel={t('results.leave')}
      onBack={leave}
      actions={
        <Onward {...staging}>{rank && <Button onPick={sign}>{t('results.sign')}</Button>}</Onward>
      }
    >
      <Players {...staging} />
      {presentation.Summary && <presentation.Summary live={session} />}
      <p class="total">{t('results.points', { score: game.score })}</p>
      <p>
        {presentation.epilogueOf?.(t, game)} <Rank {...staging} />
      </p>
      <Footnotes {...staging} />
    </Panel>
  );
}

function Signed(staging: Staging): JSX.Element {
  const records = staging.session.records!;
  const { t } = useApp();
  return (
    <Panel
      title={t('scores.title')}
      class="broad"
      backLabel={t('results.leave')}
      onBack={staging.leave}
      actions={<Onward {...staging} />}
    >
      <ScoreTable table={records.table} highlighted={records.id} />
      <ScoreTrouble {...staging} />
    </Panel>
  );
}
