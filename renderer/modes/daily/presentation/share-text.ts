import type { ScoreEntry } from '../../../records/scores';
import type { Difficulty } from '../../../rules/tuning';
import type { Translate } from '../../../text/translator';
import { gradeOf, marksOf, type Grade } from '../../witching/grades';

export interface DayResult extends Pick<ScoreEntry, 'date' | 'score' | 'players' | 'speed'> {
  difficulty: Difficulty;
  isFinished: boolean;
}

const MEDAL_SIGNS: Record<Grade, string> = { bronze: '🥉', silver: '🥈', gold: '🥇' };
const PUMPKINS_FOR_GOLD = 10;

/** A few lines for a chat. The date is in figures, since its readers may speak another language. */
export function shareText(t: Translate, result: DayResult, streak: number): string {
  const { date, difficulty, score, players, speed, isFinished } = result;
  const marks = marksOf('daily');
  const grade = gradeOf(score, marks);
  const pumpkins = Math.min(
    PUMPKINS_FOR_GOLD,
    Math.floor((PUMPKINS_FOR_GOLD * score) / marks.gold),
  );
  const lines = [
    [
      t('share.heading', { date }),
      t(`difficulty.${difficulty}`),
      players > 1 && t('scores.players', { count: players }),
      speed < 100 && t('scores.slowed', { percent: speed }),
    ],
    [
      grade && `${MEDAL_SIGNS[grade]} ${t(`grade.${grade}`)}`,
      t('results.points', { score }),
      !isFinished && t('daily.givenUp'),
    ],
    ['🎃'.repeat(pumpkins) + '⬛'.repeat(PUMPKINS_FOR_GOLD - pumpkins)],
    [isFinished && streak > 1 && t('daily.streak', { count: streak })],
  ];
  return lines
    .map((parts) => parts.filter(Boolean).join(' · '))
    .filter(Boolean)
    .join('\n');
}
