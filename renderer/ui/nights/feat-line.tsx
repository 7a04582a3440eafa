import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { describeAttempt, type Attempt } from '../../contract/medals';
import type { Session } from '../../play/session';
import { seconds } from '../../rules/units';
import { useApp } from '../app-context';
import { MedalFigure } from './medal';

const SHOWN_TICKS = { atDusk: seconds(5), onNews: seconds(2.5) };
/** A feat is news this many times on its way to being done. */
const MILESTONES = 4;

/** What the night's own medal asks for, and how it is going. */
export function FeatLine({ attempt }: { attempt: Attempt }): JSX.Element {
  const { t } = useApp();
  const [aim, figure] = describeAttempt(t, attempt);
  return (
    <p class="feat-line">
      {t('pause.feat')} {aim} <small>({figure})</small>
    </p>
  );
}

/** On the maze's outer wall, and briefly: as the night begins, and when the feat comes much nearer or is lost. */
export function FeatNews({ session }: { session: Session }): JSX.Element {
  const { t } = useApp();
  const [attempt, setAttempt] = useState(session.attempt);
  const [news, setNews] = useState<'begun' | 'nearer' | 'missed'>('begun');
  useLayoutEffect(() => {
    let [last, until] = [{ night: 0, milestone: 0 }, 0];
    return session.observe(({ night, tick }) => {
      const now = session.attempt;
      if (!now) return;
      const milestone = Math.floor(now.share * MILESTONES);
      if (night !== last.night) {
        until = tick + SHOWN_TICKS.atDusk;
        setNews('begun');
      } else if (milestone !== last.milestone) {
        until = Math.max(until, tick + SHOWN_TICKS.onNews);
        setNews(milestone > last.milestone ? 'nearer' : 'missed');
      }
      last = { night, milestone };
      setAttempt(tick < until ? now : undefined);
    });
  }, [session]);
  const [aim, figure] = attempt ? describeAttempt(t, attempt) : [];
  return (
    <div class="feat-news">
      {attempt && (
        <p class="feat-line">
          <MedalFigure medal="feat" isEarned={news !== 'missed'} />
          <b>{t(news === 'missed' ? 'hud.featMissed' : 'hud.feat')}</b> {aim}{' '}
          {news === 'nearer' && <small>({figure})</small>}
        </p>
      )}
    </div>
  );
}
