/** Lets a test follow the registry of mechanics, so that a new one is covered or is missed aloud. */
import { MECHANICS } from '../../renderer/mechanics/registry';
import { MODES } from '../../renderer/modes/registry';
import { courseFor } from '../../renderer/runs/setup';
import { setupOf } from './recordings';

/** Harvest's plans list none. */
export const mechanicsIn = (plan) => Object.keys(plan.mechanics ?? {});

export const mechanicsBesides = (ids) => MECHANICS.map(({ id }) => id).filter((id) => !ids.has(id));

/** Those of a mode's nights that each have a mechanic which no earlier one has. */
export function nightsWithNews(mode) {
  const course = courseFor(setupOf({ mode }));
  const met = new Set();
  return MODES[mode].offer.nights.filter((night) => {
    const before = met.size;
    for (const id of mechanicsIn(course.plan(night))) met.add(id);
    return met.size > before;
  });
}
