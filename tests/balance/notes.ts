import { frightTicksLeft } from '../../renderer/rules/fright';
import { seconds } from '../../renderer/rules/units';

const IDLE_AFTER = seconds(0.5);
const ACTION =
  /^(sweet-eaten|pumpkin-eaten|bat-eaten|ghost-bitten|wisp-woke|wisp-regained|wisp-saved|ring-closed)$/;

/** What is measured in every mode with wisps. Call `see` after each tick. `idle` is in ticks of play. */
export function keepNotes() {
  const notes = {
    deaths: 0,
    keepersKills: 0,
    bites: 0,
    thefts: 0,
    rescues: 0,
    longestLine: 0,
    idle: 0,
    rings: [],
  };
  let [actedAt, clock] = [0, 0];
  const see = (game, isStrolling = false) => {
    for (const { type, length = 0, blocks, bites, links, by } of game.events) {
      if (type === 'ring-closed')
        notes.rings.push({ at: game.clock, blocks: blocks.length, bites, links });
      if (ACTION.test(type)) actedAt = game.clock;
      notes.deaths += Number(type === 'hero-caught');
      notes.keepersKills += Number(type === 'hero-caught' && by === 'keeper');
      notes.bites += Number(type === 'ghost-bitten');
      notes.thefts += Number(type === 'wisps-stolen');
      notes.rescues += Number(type === 'partner-rescued');
      notes.longestLine = Math.max(notes.longestLine, length);
    }
    if (game.clock === clock) return;
    clock = game.clock;
    if (isStrolling || frightTicksLeft(game) > 0) actedAt = clock;
    // A lull counts in full, once it has lasted long enough to be one.
    const lull = clock - actedAt;
    notes.idle += lull === IDLE_AFTER ? lull : Number(lull > IDLE_AFTER);
  };
  return { notes, see };
}
