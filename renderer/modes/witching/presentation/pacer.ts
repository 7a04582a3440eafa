/** The run that a game is measured against: the rival in a race, and otherwise the player's best. */
import { signal, type ReadonlySignal } from '@preact/signals';
import { MIDNIGHT } from '../../../mechanics/midnight/midnight';
import { TAKINGS, type Takings } from '../../../mechanics/takings/takings';
import type { Session } from '../../../play/session';
import { tableOf } from '../../../records/scores';
import type { Store } from '../../../records/store';
import type { SavedNights } from '../../../rules/mechanic';
import type { Recording } from '../../../runs/recording';
import { parseReplay } from '../../../runs/replay-file';

export interface Pacer {
  who: 'best' | 'rival';
  score: number;
  splits: readonly number[];
  takings?: Takings;
}

type Paced = Pick<Session, 'run' | 'records'>;

const pacers = new WeakMap<Paced, ReadonlySignal<Pacer | null>>();

/** Looked up once a game, so that the HUD and the results agree. `null` until it has been read. */
export function pacerOf(store: Store, session: Paced): Pacer | null {
  if (!pacers.has(session)) {
    const pacer = signal<Pacer | null>(null);
    pacers.set(session, pacer);
    void findPacer(store, session).then((found) => (pacer.value = found));
  }
  return pacers.get(session)!.value;
}

export async function findPacer(store: Store, { run, records }: Paced): Promise<Pacer | null> {
  if (run.rival) return pacerIn(run.rival, 'rival');
  const best = records && tableOf(store, records.table).find(({ id }) => id !== records.id);
  if (!best) return null;
  const pacer = await store.replays
    .read(best.id)
    .then((bytes) => bytes && pacerIn(parseReplay(bytes), 'best'))
    .catch(() => null);
  // After a crash the shelf has only the beginning of the run that the table has.
  return pacer?.score === best.score ? pacer : null;
}

function pacerIn({ states }: Recording, who: Pacer['who']): Pacer | null {
  const last = states.at(-1) as SavedNights;
  const splits = MIDNIGHT.stateIn(last)?.splits;
  return splits ? { who, score: last.score, splits, takings: TAKINGS.stateIn(last) } : null;
}

/** At the last whole second, where both scores are known. A run that was given up stays on its score. */
export function leadOver(pacer: Pacer, splits: readonly number[]): number {
  if (splits.length === 0) return 0;
  return splits.at(-1)! - (pacer.splits[splits.length - 1] ?? pacer.score);
}
