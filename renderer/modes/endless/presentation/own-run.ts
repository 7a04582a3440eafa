/** The runs that the player may begin with what they have earned. */
import { afresh, runOf, type Run } from '../../../play/run';
import type { Session } from '../../../play/session';
import { almanacOf, type KeptAlmanac } from '../../../records/almanacs';
import type { Store } from '../../../records/store';
import { isBorrowed, ownOptions } from '../earned';
import { optionsOf } from '../options';

export function almanacIn(store: Store): KeptAlmanac {
  return almanacOf(store.profile.value, 'endless');
}

/** A new seed, with the same hero and moon if they are the player's, and the deck as it has grown. */
export function anotherRun(store: Store, { setup }: Pick<Session, 'setup'>): Run {
  const almanac = almanacIn(store);
  const isOwn = setup.options && !isBorrowed(almanac, optionsOf(setup));
  const options = ownOptions(almanac, isOwn ? setup.options : almanac.chosen);
  return runOf({ mode: 'endless', difficulty: setup.difficulty, options });
}

/** Whether it came from a race or a friend's code. What has gone on after a win never has. */
export function isShared(store: Store, { run, setup }: Pick<Session, 'setup' | 'run'>): boolean {
  if (setup.carried) return false;
  return run.setup.seed !== undefined || isBorrowed(almanacIn(store), optionsOf(setup));
}

/** A shared run begins again as it was. */
export function restartOf(store: Store, session: Pick<Session, 'setup' | 'run'>): Run {
  const { run, setup } = session;
  return isShared(store, session)
    ? afresh({ ...run, setup: { ...run.setup, seed: setup.seed } })
    : anotherRun(store, session);
}
