/** A prize for the wardrobe is announced once, however the game that earned it came to an end. */
import type { App } from '../app/app';
import { PRIZES, type Feat } from '../art/wardrobe';
import { PROFILE } from '../records/profile';
import type { Store } from '../records/store';
import type { Translate } from '../text/translator';
import { pieceName } from './screens/wardrobe';

/** None until storage has them. Whoever takes them has to show them. */
export async function takePrizes(store: Store, mayTake = (): boolean => true): Promise<Feat[]> {
  await store.whenSaved(PROFILE);
  const { unannounced } = store.profile.peek();
  if (unannounced.length === 0 || !mayTake()) return [];
  store.update((profile) => (profile.unannounced = []));
  return unannounced.filter((feat): feat is Feat => Object.hasOwn(PRIZES, feat));
}

export function describePrizes(t: Translate, feats: Feat[]): string {
  const prizes = feats.map((feat) => pieceName(t, PRIZES[feat].part, PRIZES[feat].piece));
  return t('results.prizes', { prizes: prizes.join(', ') });
}

/** For those that no results screen has shown. If another game has begun, they wait for its end. */
export async function announcePrizes({ store, notices, live }: App): Promise<void> {
  const feats = await takePrizes(store, () => (live.peek()?.audience ?? 'nobody') === 'nobody');
  if (feats.length > 0) notices.postInMenus((t) => describePrizes(t, feats));
}
