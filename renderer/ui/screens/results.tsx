import type { JSX } from 'preact';
import type { App } from '../../app/app';
import type { Session } from '../../app/session';
import { PLAYER_COLOURS } from '../../art/cast';
import { useApp } from '../app-context';
import { Button } from '../widgets/button';
import { GhostFigure, HeroFigure } from '../widgets/figure';
import { Panel } from '../widgets/panel';
import { TextEntry } from '../widgets/text-entry';
import { useTune } from '../widgets/use-tune';
import type { GameExits } from './pause';
import { ScoreTable } from './scores';

const NAME_LENGTH = 14;

interface Props {
  session: Session;
  exits: GameExits;
}

export function showResults({ screens, sound }: App, session: Session, exits: GameExits): void {
  const hasWon = session.game.phase === 'won';
  if (!hasWon) sound.play('game-over');
  screens.open(hasWon ? 'victory' : 'game-over', <Results session={session} exits={exits} />);
}

function Results({ session, exits }: Props): JSX.Element {
  const { t, screens, store } = useApp();
  const { game, run, records } = session;
  const hasWon = game.phase === 'won';
  const players = game.players.flatMap(({ role, score }, seat) =>
    role ? [{ role, score, seat }] : [],
  );
  const { rank } = records;
  useTune(hasWon ? 'victory' : null);

  const sign = (): void =>
    screens.open(
      'name',
      <TextEntry
        title={t('results.sign')}
        label={t('scores.name')}
        initial={store.profile.value.lastName}
        maxLength={NAME_LENGTH}
        onDone={(name) => {
          records.sign(name);
          screens.replace('scores', <Signed session={session} exits={exits} />);
        }}
      />,
    );

  return (
    <Panel
      title={t(hasWon ? 'results.won' : 'results.lost')}
      class="results"
      backLabel={t('results.leave')}
      onBack={exits.leave}
      actions={
        <>
          {rank && <Button onPick={sign}>{t('results.sign')}</Button>}
          <Button onPick={() => exits.start(run)}>{t('results.again')}</Button>
        </>
      }
    >
      <div class="players">
        {players.map(({ role, score, seat }) => (
          <div style={{ '--player': PLAYER_COLOURS[seat] }}>
            {role === 'ghost' ? (
              <GhostFigure name="grim" />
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
      <p class="total">{t('results.points', { score: game.score })}</p>
      <p>
        {hasWon ? t('results.dawn') : t('results.reached', { night: game.night })}{' '}
        {rank && <em>{rank === 1 ? t('results.best') : t('results.rank', { rank })}</em>}
      </p>
    </Panel>
  );
}

function Signed({ session, exits }: Props): JSX.Element {
  const { t } = useApp();
  return (
    <Panel
      title={t('scores.title')}
      class="broad"
      backLabel={t('results.leave')}
      startsOnBack
      onBack={exits.leave}
      actions={<Button onPick={() => exits.start(session.run)}>{t('results.again')}</Button>}
    >
      <ScoreTable table={session.run.table!} highlighted={session.records.id} />
    </Panel>
  );
}
