import type { JSX } from 'preact';
import type { App } from '../../app/app';
import type { RecordKeeper } from '../../records/record-keeper';
import { afresh, campaignOf, runOf, type Run } from '../../play/run';
import type { Session } from '../../play/session';
import { PLAYER_COLOURS } from '../../art/cast';
import { PRIZES } from '../../art/wardrobe';
import { FIRST_ENDLESS_NIGHT } from '../../runs/nights-engine';
import { personalityOf } from '../../rules/targets';
import type { TextKey } from '../../text/text-key';
import { useApp } from '../app-context';
import type { Kit } from '../kit';
import { Button } from '../widgets/button';
import { GhostFigure, HeroFigure } from '../widgets/figure';
import { Panel } from '../widgets/panel';
import { askForText } from '../widgets/text-entry';
import { useTune } from '../widgets/use-tune';
import type { GameExits } from './pause';
import { ScoreTable } from './score-table';
import { pieceName } from './wardrobe';

const NAME_LENGTH = 14;

interface Props {
  session: Session;
  exits: GameExits;
}

export function showResults(
  { screens, sound }: App,
  session: Session,
  exits: GameExits,
  kit: Kit,
): void {
  const hasWon = session.game.phase === 'won';
  if (!hasWon) sound.play('game-over');
  session.records?.saveAll();
  screens.open(
    hasWon ? 'victory' : 'game-over',
    <Results session={session} exits={exits} kit={kit} />,
  );
}

/** After the thirteenth night, Arcade goes on for ever with the same score and lives. */
function sequelOf({ setup, game, records }: Session): Run | null {
  if (!records || game.phase !== 'won' || campaignOf(setup) !== 'arcade') return null;
  const carried = { lives: game.lives, scores: game.players.map(({ score }) => score) };
  return runOf({
    mode: 'endless',
    difficulty: setup.difficulty,
    firstNight: FIRST_ENDLESS_NIGHT,
    carried,
  });
}

function headingOf({ setup, game }: Session): TextKey {
  const hasWon = game.phase === 'won';
  if (setup.mode === 'versus') return hasWon ? 'results.heroesWon' : 'results.ghostsWon';
  return hasWon ? 'results.won' : game.lives > 0 ? 'results.tooLate' : 'results.lost';
}

function Onward({ session, exits }: Props): JSX.Element {
  const { t } = useApp();
  const sequel = sequelOf(session);
  return (
    <Button onPick={() => exits.start(sequel ?? afresh(session.run))}>
      {t(sequel ? 'results.keepGoing' : 'results.again')}
    </Button>
  );
}

function Results({ session, exits, kit }: Props & { kit: Kit }): JSX.Element {
  const app = useApp();
  const { t, screens, store } = app;
  const { game, records } = session;
  const hasWon = game.phase === 'won';
  const players = game.players.flatMap(({ role, score }, seat) =>
    role ? [{ role, score, seat }] : [],
  );
  const rivalScore = session.run.rival?.states.at(-1)!.score;
  const rank = records?.rank;
  const prizes =
    records?.newFeats.map((feat) => pieceName(t, PRIZES[feat].part, PRIZES[feat].piece)) ?? [];
  useTune(hasWon ? 'victory' : null);

  const sign = (): void =>
    askForText(app, t('results.sign'), store.profile.value.lastName, NAME_LENGTH, (name) => {
      records!.sign(name);
      screens.open('scores', <Signed session={session} exits={exits} records={records!} />);
    });

  return (
    <Panel
      title={t(headingOf(session))}
      class="results"
      backLabel={t('results.leave')}
      onBack={exits.leave}
      actions={
        <>
          {rank && <Button onPick={sign}>{t('results.sign')}</Button>}
          <Onward session={session} exits={exits} />
        </>
      }
    >
      <div class="players">
        {players.map(({ role, score, seat }) => (
          <div style={{ '--player': PLAYER_COLOURS[seat] }}>
            {role === 'ghost' ? (
              <GhostFigure
                name={
                  personalityOf(game.ghosts.find((ghost) => ghost.seat === seat) ?? game.ghosts[0]!)
                    .name
                }
              />
            ) : (
              <HeroFigure
                seat={seat}
                mouth={hasWon ? 2 : 'ouch'}
                eyes={hasWon ? 'shut' : 'dizzy'}
              />
            )}
            {players.length > 1 && (
              <span>
                <span class="badge">{seat + 1}</span> {t('number', { value: score })}
              </span>
            )}
          </div>
        ))}
      </div>
      {kit.Summary && <kit.Summary live={session} />}
      <p class="total">{t('results.points', { score: game.score })}</p>
      <p>
        {game.mode === 'arcade' &&
          (hasWon ? t('results.dawn') : t('results.reached', { night: game.night }))}{' '}
        {rank && <em>{rank === 1 ? t('results.best') : t('results.rank', { rank })}</em>}
      </p>
      {rivalScore !== undefined && (
        <p>
          {t(game.score > rivalScore ? 'results.rivalBeaten' : 'results.rivalAhead', {
            score: rivalScore,
          })}
        </p>
      )}
      {prizes.length > 0 && (
        <p class="aside">{t('results.prizes', { prizes: prizes.join(', ') })}</p>
      )}
    </Panel>
  );
}

function Signed({ session, exits, records }: Props & { records: RecordKeeper }): JSX.Element {
  const { t } = useApp();
  return (
    <Panel
      title={t('scores.title')}
      class="broad"
      backLabel={t('results.leave')}
      startsOnBack
      onBack={exits.leave}
      actions={<Onward session={session} exits={exits} />}
    >
      <ScoreTable table={records.table} highlighted={records.id} />
    </Panel>
  );
}
