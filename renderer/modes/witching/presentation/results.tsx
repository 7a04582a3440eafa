import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { backdropOf } from '../../../art/backdrops';
import { themeOf } from '../../../art/themes';
import { MIDNIGHT } from '../../../mechanics/midnight/midnight';
import { Sources } from '../../../mechanics/takings/presentation/sources';
import { sourcesOf, TAKINGS } from '../../../mechanics/takings/takings';
import type { Session } from '../../../play/session';
import { seconds, type Ticks } from '../../../rules/units';
import type { Translate } from '../../../text/translator';
import { useApp } from '../../../ui/app-context';
import { gameTitle } from '../../../ui/game-title';
import { clockTime } from '../../../ui/hud/clock-time';
import type { Presentation } from '../../../ui/presentation';
import { gradeOf, GRADES, marksOf, type Marks } from '../grades';
import { GradeFigure } from './grade';
import { Margin } from './lead';
import { pacerOf, type Pacer } from './pacer';
import { Plot } from './plot';
import './results.css';
import { findSetback, type Setback } from './setback';

/** Once the plot has been drawn. The style sheet is told the same delay. */
const MEDAL_LANDS_MS = 900;

export const HOUR_RESULTS = {
  headingOf: () => 'hourResults.title',
  backdropOf: ({ phase, plan }) => (phase === 'won' ? backdropOf(themeOf(plan.maze)) : undefined),
  epilogueOf: undefined,
  leadsWithRetry: true,
  Summary,
} satisfies Partial<Presentation>;

function Summary({ live }: { live: Session }): JSX.Element {
  const { t, store, sound } = useApp();
  const { game } = live;
  const hour = MIDNIGHT.of(game);
  const { mode, firstNight, difficulty } = live.setup;
  const marks = marksOf(mode === 'daily' ? mode : firstNight);
  const grade = gradeOf(game.score, marks);
  const pacer = pacerOf(store, live);
  const takings = TAKINGS.of(game).state;
  const setback = pacer && findSetback(hour.state.splits, takings.mishaps, pacer);

  useEffect(() => {
    if (!grade) return;
    const chime = (): void => sound.play('medal', { step: GRADES.indexOf(grade) });
    const timer = setTimeout(chime, MEDAL_LANDS_MS);
    return () => clearTimeout(timer);
  }, []);

  return (
    <>
      <div class="hour-medal" style={{ '--delay': `${MEDAL_LANDS_MS}ms` }}>
        <GradeFigure grade={grade ?? 'bronze'} isEarned={grade !== undefined} />
        <h2>{t(grade ? `grade.${grade}.won` : 'grade.none')}</h2>
      </div>
      <div class="hour-chase">
        {pacer?.who === 'best' && <Margin points={game.score - pacer.score} over="best" />}
        <NextMedal score={game.score} marks={marks} />
      </div>
      <div class="hour-run">
        <h2>
          {gameTitle(t, mode, firstNight)} · {t(`difficulty.${difficulty}`)}
        </h2>
        <Plot game={game} marks={marks} pacer={pacer} setback={setback} />
        <p class={`hour-story ${setback ? 'setback' : ''}`}>
          {setback
            ? tellSetback(t, setback, pacer.who, hour.tuning.hourTicks)
            : pacer
              ? t(`setback.none.${pacer.who}`)
              : t('hourResults.chains', {
                  count: takings.longestChain,
                  points: takings.mishaps.reduce((sum, { lost }) => sum + lost, 0),
                })}
        </p>
        <Sources
          own={sourcesOf(takings, game.score)}
          other={pacer?.takings && sourcesOf(pacer.takings, pacer.score)}
        />
      </div>
    </>
  );
}

/** The times are those that the clock showed. */
function tellSetback(t: Translate, setback: Setback, who: Pacer['who'], hourTicks: Ticks): string {
  const { points, caught, robbed } = setback;
  const shownAt = (second: number): string => clockTime(hourTicks - seconds(second));
  const loss = t(`setback.${who}`, {
    points,
    from: shownAt(setback.from),
    to: shownAt(setback.to),
  });
  const catches = t('setback.caught', { count: caught });
  const thefts = t('setback.robbed', { count: robbed });
  if (caught > 0 && robbed > 0) return t('setback.two', { loss, cause: catches, second: thefts });
  if (caught + robbed === 0) return t('setback.plain', { loss });
  return t('setback.one', { loss, cause: caught > 0 ? catches : thefts });
}

function NextMedal({ score, marks }: { score: number; marks: Marks }): JSX.Element {
  const { t } = useApp();
  const next = GRADES.find((grade) => score < marks[grade]);
  if (!next) return <p>{t('grade.pastGold', { points: score - marks.gold })}</p>;
  return (
    <div class="next-medal" style={{ '--full': score / marks[next] }}>
      <p>{t(`grade.${next}.short`, { points: marks[next] - score })}</p>
      <span class="bar" />
      <GradeFigure grade={next} />
    </div>
  );
}
