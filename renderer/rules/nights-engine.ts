/** The engine of every mode whose nights are lists of mechanics. */
import * as z from 'zod/mini';
import { ghostStartsIn } from '../maze/maze';
import type { Engine } from './engine';
import type { AnyMechanic, NightsPlan, SavedNights } from './mechanic';
import {
  advanceNights,
  restoreNights,
  saveNights,
  startNights,
  type Catalogue,
  type Nights,
} from './nights';
import * as core from './schema';
import { snapshotOf } from './snapshot';
import { seconds } from './units';

export type NightsEngine = Engine<Nights, NightsPlan, SavedNights>;

/** What a mode takes for granted of its plans. A stored one that has it otherwise is refused. */
export interface Terms {
  builtOn?: readonly AnyMechanic[];
  /** Leading ones that its plans may list, and need not. */
  mayLead?: readonly AnyMechanic[];
  never?: readonly AnyMechanic[];
  ticksBetweenCopies?: NightsEngine['ticksBetweenCopies'];
}

/** Roughly, as JSON. A state that is bigger than usual is copied less often, so ten hours still fit. */
const STATE_BYTES = { tile: 2, ghost: 300, usual: 25_000 };

const bySize: NightsEngine['ticksBetweenCopies'] = ({ food, ghosts }) =>
  seconds(20) *
  Math.ceil(
    (STATE_BYTES.tile * food.length + STATE_BYTES.ghost * ghosts.length) / STATE_BYTES.usual,
  );

export function createNightsEngine(catalogue: Catalogue, terms: Terms = {}): NightsEngine {
  const { builtOn = [], mayLead = [], never = [], ticksBetweenCopies = bySize } = terms;
  const allowed = (): AnyMechanic[] =>
    catalogue.filter(
      (it) => builtOn.includes(it) || mayLead.includes(it) || !(it.isLeading || never.includes(it)),
    );
  /** None has to be there, so a new mechanic changes nothing for a replay that does not use it. */
  const byId = (schemaOf: (it: AnyMechanic) => z.ZodMiniType | undefined) =>
    z.strictObject(
      Object.fromEntries(allowed().map((it) => [it.id, z.optional(schemaOf(it) ?? z.never())])),
    );

  return {
    start: (course, opening) => startNights(catalogue, course, opening),
    advance: advanceNights,
    get actions() {
      return allowed().flatMap(({ actions = [] }) => actions);
    },
    snapshot: (game) =>
      Object.assign(
        snapshotOf(game),
        ...catalogue.map((it) => it.in(game) && it.snapshot?.(it.of(game))),
      ),

    save: saveNights,
    restore: (course, state) => restoreNights(catalogue, course, state),
    ticksBetweenCopies,
    get planSchema() {
      return z.object({ maze: core.maze, tuning: core.tuning, mechanics: byId((it) => it.tuning) });
    },
    get stateSchema() {
      return z.extend(core.savedWorld, { mechanics: byId((it) => it.state?.schema) });
    },
    fit(plan, saved) {
      const listed = catalogue.filter((it) => it.tuningIn(plan));
      const wanted = [...builtOn, ...listed.flatMap(({ needs = [] }) => needs)];
      const isWhole =
        wanted.every(({ id }) => Object.hasOwn(plan.mechanics, id)) &&
        catalogue.every(
          (it) => Boolean(it.state && it.tuningIn(plan)) === Boolean(it.stateIn(saved)),
        );
      if (!isWhole) return { mechanics: false };
      return Object.assign(
        core.worldFit(plan, saved),
        { 'ghosts.length': saved.ghosts.length === ghostStartsIn(plan.maze).length },
        ...listed.map((it) =>
          it.fit?.({ plan, saved, tuning: it.tuningIn(plan), state: it.stateIn(saved) }),
        ),
      );
    },
  };
}
