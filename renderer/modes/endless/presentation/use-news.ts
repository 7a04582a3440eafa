/** What has been earned is announced once, and only when storage has it. */
import { useEffect } from 'preact/hooks';
import type { Almanac } from '../../../contract/almanac';
import type { CardName } from '../../../mechanics/cards/deck';
import { enterInAlmanac } from '../../../records/almanacs';
import { PROFILE } from '../../../records/profile';
import type { Remark } from '../../../text/remark';
import type { Translate } from '../../../text/translator';
import { useApp, useIsOnTop } from '../../../ui/app-context';
import { cardsInDeck } from '../decks';
import { bestMoonOf, deckOf, hasHero } from '../earned';
import { HERO_NAMES } from '../heroes';
import { LAST_MOON } from '../moons';
import { almanacIn } from './own-run';

export interface Tidings extends Remark {
  /** Those that have joined the deck. */
  cards?: CardName[];
}

/** Each piece of news is a count that has passed the one last told, which is kept among the bests. */
function newsIn(t: Translate, almanac: Almanac): { told: Almanac['bests']; lines: Tidings[] } {
  const told: Almanac['bests'] = {};
  const lines: Tidings[] = [];
  function tell(name: string, now: number, atFirst: number, say: (was: number) => Tidings): void {
    const was = almanac.bests[`told/${name}`] ?? atFirst;
    if (now <= was) return;
    told[`told/${name}`] = now;
    lines.push(say(was));
  }
  for (const [place, name] of HERO_NAMES.entries()) {
    const [hero, best] = [t(`hero.${name}`), bestMoonOf(almanac, name)];
    if (place > 0)
      tell(name, Number(hasHero(almanac, name)), 0, () => ({ key: 'news.hero', values: { hero } }));
    tell(`moon/${name}`, best, 0, () => ({
      key: best < LAST_MOON ? 'news.moon' : 'news.lastMoon',
      values: { hero, moon: best + 1 },
    }));
  }
  const deck = deckOf(almanac);
  tell('deck', deck, 1, (was) => {
    const cards = cardsInDeck(deck).filter((it) => !cardsInDeck(was).includes(it));
    return { key: 'news.cards', values: { count: cards.length }, cards };
  });
  return { told, lines };
}

/** Only the screen on top is given any, and it has to show them. */
export function useNews(show: (lines: Tidings[]) => void): void {
  const { t, store } = useApp();
  const isOnTop = useIsOnTop();
  const almanac = almanacIn(store);
  useEffect(() => {
    let isSeen = isOnTop;
    void store.whenSaved(PROFILE).then(() => {
      const { told, lines } = newsIn(t, almanac);
      if (!isSeen || lines.length === 0) return;
      store.update((profile) => enterInAlmanac(profile, 'endless', { bests: told }));
      show(lines);
    });
    return () => (isSeen = false);
  }, [isOnTop, almanac]);
}
