import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { backdropOf } from '../../../art/backdrops';
import { themeOf } from '../../../art/themes';
import { MIDNIGHT } from '../../../mechanics/midnight/midnight';
import { NEAR_MISSES } from '../../../mechanics/near-misses/near-misses';
import { countRegrowths, REGROWING } from '../../../mechanics/quarters/quarters';
import { TEMPO } from '../../../mechanics/tempo/tempo';
import type { Session } from '../../../play/session';
import { TICKS_PER_SECOND } from '../../../rules/units';
import { useApp } from '../../../ui/app-context';
import { gameTitle } from '../../../ui/game-title';
import type { Presentation } from '../../../ui/presentation';
import { gradeOf, GRADES, marksOf, type Marks } from '../grades';
import { GradeFigure } from './grade';
import { Margin } from './lead';
import { pacerOf } from './pacer';
import { Plot } from './plot';
import './results.css';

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
  const beforeFrenzy = hour.state.splits.at(-1 - hour.tuning.frenzyTicks / TICKS_PER_SECOND) ?? 0;
  const figures = {
    regrowths: countRegrowths(REGROWING.of(game)),
    tempo: TEMPO.of(game).state.tempo,
    nearMisses: NEAR_MISSES.of(game).state.count,
    frenzy: game.score - beforeFrenzy,
  };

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
        <Plot game={game} marks={marks} pacer={pacer} />
        <dl>
          {Object.entries(figures).map(([name, value]) => (
            <div>
              <dt>{t(`hourResults.${name as keyof typeof figures}`)}</dt>
              <dd>{t('number', { value })}</dd>
            </div>
          ))}
        </dl>
      </div>
    </>
  );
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
