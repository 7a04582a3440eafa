import type { JSX } from 'preact';
import { PLAYER_COLOURS } from '../../art/cast';
import { PRIZES } from '../../art/wardrobe';
import { earnedBy } from '../../play/rival';
import { afresh, runOf, type Run } from '../../play/run';
import { PROFILE } from '../../records/profile';
import { leaversPoints } from '../../rules/score';
import { sequelOf } from '../../runs/setup';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { HeroFigure } from '../widgets/figure';
import { Panel } from '../widgets/panel';
import { useTune } from '../widgets/use-tune';
import { ScoreTable } from './score-table';
import { askToSign } from './signing';
import type { Staging } from './staging';
import { pieceName } from './wardrobe';

function Onward({ session, start }: Staging): JSX.Element {
  const { t } = useApp();
  const sequel = session.records?.mayRank && sequelOf(session.setup, session.game);
  const goOn = (): void =>
    start(sequel ? { ...runOf(sequel), prelude: session.recording } : afresh(session.run));
  return <Button onPick={goOn}>{t(sequel ? 'results.keepGoing' : 'results.again')}</Button>;
}

/** The same game again, or the night that was lost, if it is one that can be begun on. */
function retryOf({ session: { game, run, setup }, presentation }: Staging): Run | null {
  if (presentation.leadsWithRetry) return afresh(run);
  if (!presentation.offersRetry || game.phase !== 'lost' || setup.maze || run.rival) return null;
  const again = afresh(run);
  return { ...again, setup: { ...again.setup, firstNight: game.night } };
}

function ScoreTrouble({ session }: Staging): JSX.Element | null {
  const { t } = useApp();
  return session.records?.scoreState === 'failed' ? (
    <p class="problem">{t('saving.scoreFailed')}</p>
  ) : null;
}

export function Results(staging: Staging): JSX.Element {
  const { session, presentation, leave, start } = staging;
  const app = useApp();
  const { t, screens, store } = app;
  const { game, records } = session;
  const hasWon = game.phase === 'won';
  const players = game.players.flatMap(({ role, score }, seat) => (role ? [{ score, seat }] : []));
  const rivalScore = session.run.rival && earnedBy(session.run.rival);
  const rank = records?.rank;
  const retry = retryOf(staging);
  const prizes =
    records?.newFeats.map((feat) => pieceName(t, PRIZES[feat].part, PRIZES[feat].piece)) ?? [];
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
        <>
          {retry && (
            <Button class="item retry" onPick={() => start(retry)}>
              {t(presentation.leadsWithRetry ? 'results.oneMoreGo' : 'results.retry')}
            </Button>
          )}
          {rank && <Button onPick={sign}>{t('results.sign')}</Button>}
          {!(retry && game.night === session.setup.firstNight) && <Onward {...staging} />}
          {presentation.Actions && <presentation.Actions live={session} />}
        </>
      }
    >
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
      {presentation.Summary && <presentation.Summary live={session} />}
      <p class="total">{t('results.points', { score: game.score })}</p>
      <p>
        {presentation.epilogueOf?.(t, game)}{' '}
        {rank && records.scoreState === 'saved' && (
          <em>{rank === 1 ? t('results.best') : t('results.rank', { rank })}</em>
        )}
      </p>
      <ScoreTrouble {...staging} />
      {rivalScore !== undefined && (
        <p>
          {t(game.score > rivalScore ? 'results.rivalBeaten' : 'results.rivalAhead', {
            score: rivalScore,
          })}
        </p>
      )}
      {prizes.length > 0 && store.stateOf(PROFILE) === 'saved' && (
        <p class="aside">{t('results.prizes', { prizes: prizes.join(', ') })}</p>
      )}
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
      startsOnBack
      onBack={staging.leave}
      actions={<Onward {...staging} />}
    >
      <ScoreTable table={records.table} highlighted={records.id} />
      <ScoreTrouble {...staging} />
    </Panel>
  );
}
