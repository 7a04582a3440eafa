/** What `simulate` says of a game beyond its score: what happened in it, and what was held at the end. */
import type { GameEvent } from '../renderer/rules/events';
import type { Snapshot } from '../renderer/rules/snapshot';

export class GameNotes {
  private readonly causes = new Map<string, number>();
  private rings = 0;

  /** After each tick. */
  see(events: readonly GameEvent[]): void {
    this.rings += events.filter(({ type }) => type === 'ring-closed').length;
    for (const cause of events.map(causeOfDeath))
      if (cause) this.causes.set(cause, (this.causes.get(cause) ?? 0) + 1);
  }

  /** The fields of the game's line. */
  fields(last: Snapshot) {
    return {
      deaths: [...this.causes.values()].reduce((sum, count) => sum + count, 0),
      causes: Object.fromEntries(this.causes),
      rings: this.rings,
      hand: 'cards' in last ? last.cards : undefined,
    };
  }
}

function causeOfDeath(event: GameEvent): string | undefined {
  if (event.type === 'hero-caught') return event.by;
  return event.type === 'hero-tagged' ? 'tag' : undefined;
}
