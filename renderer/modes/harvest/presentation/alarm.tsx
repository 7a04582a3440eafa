import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { LiveGame } from '../../../play/live-game';
import { TICKS_PER_SECOND } from '../../../rules/units';
import type { TextKey } from '../../../text/text-key';
import { useApp } from '../../../ui/app-context';
import { RESOURCES } from '../rules/kinds';
import { raidersOf } from '../rules/raids';
import type { Harvest } from '../rules/state';
import { Amount } from './goods';
import { NO_NEWS, raidNewsAfter, type RaidNews } from './raid-news';
import { useHarvest } from './use-harvest';

/** `null` while all is quiet. */
function alarmOf(game: Harvest): { kind: 'finale' | 'warning' | 'raid'; value: number } | null {
  const { raid, finale, clock } = game;
  if (finale) return { kind: 'finale', value: finale.blaze };
  if (!raid) return null;
  if (raid.rifts.length === 0) return { kind: 'raid', value: raidersOf(game).length };
  return { kind: 'warning', value: Math.ceil((raid.strikesAt - clock) / TICKS_PER_SECOND) };
}

function useRaidNews(live: LiveGame): RaidNews {
  const [news, setNews] = useState(NO_NEWS);
  useLayoutEffect(() => {
    let [latest, lastTick] = [NO_NEWS, live.game.tick];
    return live.observe((game) => {
      if (game.tick === lastTick) return;
      const hasJumped = game.tick !== lastTick + 1;
      lastTick = game.tick;
      setNews((latest = raidNewsAfter(hasJumped ? NO_NEWS : latest, game as Harvest)));
    });
  }, [live]);
  return news;
}

/** A raid's countdown, its strength and then its outcome; in the finale, how far the fire has caught. */
export function Alarm({ live }: { live: LiveGame }): JSX.Element | null {
  const { t } = useApp();
  const alarm = alarmOf(useHarvest(live, (game) => Object.values(alarmOf(game) ?? {})));
  const news = useRaidNews(live);
  if (!alarm) return news.ending && <Outcome {...news} ending={news.ending} />;
  const { kind, value } = alarm;
  const advice: TextKey = `alarm.${kind}.advice`;
  return (
    <div class={`plate alarm ${kind}`}>
      <strong>{t(`alarm.${kind}`, { amount: value })}</strong>
      <span role="status">{t(advice)}</span>
      {news.losses > 0 && <Losses {...news} />}
    </div>
  );
}

function Outcome(news: RaidNews & { ending: object }): JSX.Element {
  const { t } = useApp();
  const { ending } = news;
  return (
    <div class={`plate alarm ${ending.type}`} role="alert">
      <strong>{t(`alarm.${ending.type}`)}</strong>
      {ending.type === 'raid-repelled' ? (
        t('alarm.bounty', { sweets: ending.sweets, points: ending.points })
      ) : (
        <Losses {...news} />
      )}
    </div>
  );
}

function Losses({ losses, wrecks }: RaidNews): JSX.Element {
  const { t } = useApp();
  if (wrecks.length < losses) return <b>{t('alarm.losses', { amount: losses })}</b>;
  const works = [...new Set(wrecks.map(({ kind }) => kind))].map((kind) => {
    const count = wrecks.filter((it) => it.kind === kind).length;
    return t(`work.${kind}`) + (count > 1 ? `\u00a0×${count}` : '');
  });
  return (
    <>
      <b>{t('alarm.wrecked', { works: works.join(', ') })}</b>
      <span class="price">
        {RESOURCES.map((resource) => {
          const lost = wrecks.reduce(
            (sum, it) => sum + (it.resource === resource ? it.amount : 0),
            0,
          );
          return lost > 0 && <Amount good={resource}>−{lost}</Amount>;
        })}
      </span>
    </>
  );
}
