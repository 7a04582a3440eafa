import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeMedal, medalsOf, medalsOffered } from '../../contract/medals';
import { TALLY_MS } from '../../play/flow';
import { PROFILE } from '../../records/profile';
import { seconds } from '../../rules/units';
import { isShownWhole } from '../../view/framing';
import { useApp } from '../app-context';
import { clockTime } from '../hud/clock-time';
import { mazeName } from '../maze-name';
import type { Staging } from '../presentation';
import { Button } from '../widgets/button';
import { MenuPrompts, Prompt } from '../widgets/prompt';
import { Screen } from '../widgets/screen';
import { MedalFigure } from './medal';

/** The medals land one after another. The style sheet is told the same delays. */
const delayOf = (place: number): number => 450 + 350 * place;

/** It stands round the maze as the player left it, which is the game's own picture. */
export function Tally({ session, presentation: { NextNight } }: Staging): JSX.Element {
  const { t, sound, store } = useApp();
  const [tally] = useState(session.tally!);
  const { maze } = session.game.plan;
  const { night, score, counts, ticks } = tally;
  // A second that has begun counts, as it does for a feat.
  const time = clockTime(ticks + seconds(1) - 1);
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
      class={`night-tally ${isShownWhole(maze) ? '' : 'in-part'}`}
      onBack={goOn}
      shortcuts={{ pause: goOn }}
    >
      <header>
        <h1>{t('tally.title', { night })}</h1>
        <p>
          {mazeName(t, maze)} · {time}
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
        {NextNight && <NextNight setup={session.setup} night={night + 1} />}
        <div class="actions">
          <Button class="item timed" onPick={goOn}>
            {t('tally.onward')}
          </Button>
        </div>
        <MenuPrompts>
          <Prompt control="confirm">{t('tally.onward')}</Prompt>
        </MenuPrompts>
      </div>
    </Screen>
  );
}
