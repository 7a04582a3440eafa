import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { describeMedal, medalsOf, medalsOffered, type NightTally } from '../../contract/medals';
import { TALLY_MS } from '../../play/flow';
import type { Session } from '../../play/session';
import { PROFILE } from '../../records/profile';
import { useApp } from '../app-context';
import { clockTime } from '../hud/clock-time';
import { mazeName } from '../maze-name';
import { Button } from '../widgets/button';
import { Prompt } from '../widgets/prompt';
import { Screen } from '../widgets/screen';
import { MedalFigure } from './medal';

/** The medals land one after another. The style sheet is told the same delays. */
const delayOf = (place: number): number => 450 + 350 * place;

/** It stands round the maze as the player left it, which is the game's own picture. */
export function Tally({ session, tally }: { session: Session; tally: NightTally }): JSX.Element {
  const { t, sound, store } = useApp();
  const { night, score, counts, ticks } = tally;
  const earned = medalsOf(tally);
  const before = session.records?.nightBefore(night);
  const isKept = before && store.stateOf(PROFILE) === 'saved';
  const goOn = (): void => session.flow.closeTally();

  useEffect(() => {
    const timers = earned.map((_, step) =>
      setTimeout(() => sound.play('medal', { step }), delayOf(step)),
    );
    return () => timers.forEach(clearTimeout);
  }, []);

  return (
    <Screen
      label={t('tally.title', { night })}
      class="night-tally"
      onBack={goOn}
      shortcuts={{ pause: goOn }}
    >
      <header>
        <h1>{t('tally.title', { night })}</h1>
        <p>
          {mazeName(t, session.game.plan.maze)} · {clockTime(ticks)}
        </p>
      </header>
      <dl>
        {counts.map(({ label, count, of }) => (
          <div>
            <dt>{t(label)}</dt>
            <dd>{of === undefined ? count : `${count}/${of}`}</dd>
          </div>
        ))}
      </dl>
      <div class="panel" style={{ '--lasts': `${TALLY_MS}ms` }}>
        <p class="total">{t('results.points', { score })}</p>
        <p class="record">
          {isKept && before.best > 0 && score > before.best ? (
            <em>{t('tally.newBest')}</em>
          ) : (
            !!before?.best && t('tally.best', { score: before.best })
          )}
        </p>
        <ul>
          {medalsOffered(tally).map((medal) => {
            const [aim, figure] = describeMedal(t, medal, tally);
            const isEarned = earned.includes(medal);
            const delay = `${delayOf(earned.indexOf(medal))}ms`;
            return (
              <li class={isEarned ? 'earned' : ''} style={{ '--delay': delay }}>
                <MedalFigure medal={medal} isEarned={isEarned} />
                <span class="unseen">{t(isEarned ? 'medal.earned' : 'medal.missed')}</span>
                {isEarned && isKept && !before.medals.includes(medal) && (
                  <span class="new">{t('tally.new')}</span>
                )}
                <b>{aim}</b>
                <small>{figure}</small>
              </li>
            );
          })}
        </ul>
        <div class="actions">
          <Button class="item timed" onPick={goOn}>
            {t('tally.onward')}
          </Button>
        </div>
        <p class="prompts" aria-hidden="true">
          <Prompt control="confirm">{t('tally.onward')}</Prompt>
        </p>
      </div>
    </Screen>
  );
}
