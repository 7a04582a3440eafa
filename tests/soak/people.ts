/** The people on the monkey's couch, each with a pad that the system may report twice. */
import { gamepadOf, NINTENDO_PAD, PAD_LAYOUTS, SONY_PAD, STANDARD_PAD } from '../support/pads';

const LAYOUTS = [STANDARD_PAD, STANDARD_PAD, SONY_PAD, NINTENDO_PAD, ...PAD_LAYOUTS.slice(1)];
const MOST_PEOPLE = 4;
const SLOTS = [...Array(2 * MOST_PEOPLE).keys()];

export function peopleOn(page, game, below) {
  const present = [];

  const show = (slot, state) =>
    page.evaluate(([index, pad]) => (window.rig.pads[index] = pad), [slot, state]);

  /** A doubled pad's two reports come together or up to two frames apart, in either order. */
  async function hold(person, ...held) {
    const reports = below(2) ? person.reports : person.reports.toReversed();
    const lag = below(3);
    for (const [i, { slot, layout }] of reports.entries()) {
      if (i > 0 && lag > 0) await game.look(lag);
      await show(slot, held[0] === null ? null : gamepadOf(layout, ...held));
    }
    await game.look(1);
  }

  async function plugIn(layouts) {
    const free = SLOTS.filter(
      (slot) => !present.some((it) => it.reports.some((r) => r.slot === slot)),
    );
    const reports = layouts.map((layout) => ({
      layout,
      slot: free.splice(below(free.length), 1)[0],
    }));
    const person = { reports };
    present.push(person);
    await hold(person);
  }

  async function unplug(person) {
    present.splice(present.indexOf(person), 1);
    await hold(person, null);
  }

  const anyone = () => present[below(Math.max(1, present.length))];

  return {
    present,
    anyone,
    hold,
    async tap(person, input) {
      // Nobody else's press is as close to this one as its twin's is.
      await game.look(8);
      await hold(person, input);
      await game.look(2);
      await hold(person);
    },
    async arrive() {
      if (present.length === MOST_PEOPLE) return;
      const layout = LAYOUTS[below(LAYOUTS.length)];
      await plugIn(below(2) ? [layout, STANDARD_PAD] : [layout]);
    },
    depart: () => present.length > 0 && unplug(anyone()),
    /** All the pads go, and come back in the other order and in any slots. */
    async swap() {
      const gone = present.toReversed();
      for (const person of gone) await unplug(person);
      for (const { reports } of gone) await plugIn(reports.map(({ layout }) => layout));
    },
  };
}
