/** Pilots in the seats that no person has, in a mode that cannot be played alone. */
import type { SkillName } from '../bot/human/skills';
import { PILOTS, type Pilot } from '../bot/pilots';
import type { Seating } from '../input/seating';
import type { Mode } from '../contract/mode';
import type { Command, Seat } from '../rules/command';
import type { World } from '../rules/world';

/** For a seat that the game cannot do without, and that nobody chose a pilot for. */
const USUAL_SKILL: SkillName = 'regular';

export class StandIns {
  /** By seat. */
  private readonly skills: (SkillName | null)[];
  private readonly pilots = new Map<Seat, Pilot>();
  private readonly mode: Mode;
  private readonly seating: Seating;

  constructor(mode: Mode, seating: Seating, asked: readonly (SkillName | null)[] = []) {
    this.mode = mode;
    this.seating = seating;
    this.skills = seating.devices.peek().map((_, seat) => asked[seat] ?? null);
  }

  /** `null` unless a pilot has the seat now. It gives the seat up to whoever sits down. */
  skillAt(seat: Seat): SkillName | null {
    return this.seating.devices.peek()[seat] ? null : this.skills[seat]!;
  }

  /** Fills as many of those seats as it takes to have enough players. */
  makeUpNumbers(seats: readonly Seat[]): void {
    const devices = this.seating.devices.peek();
    const isFilled = (seat: Seat): boolean => Boolean(devices[seat] ?? this.skills[seat]);
    const lacking =
      (this.mode.offer.fewestPlayers ?? 1) - [...devices.keys()].filter(isFilled).length;
    for (const seat of seats.filter((it) => !isFilled(it)).slice(0, Math.max(0, lacking)))
      this.skills[seat] = USUAL_SKILL;
  }

  commandFor(game: World, seat: Seat, seed: number): Command | undefined {
    const skill = this.skillAt(seat);
    if (!skill) return void this.pilots.delete(seat);
    if (!this.pilots.has(seat))
      this.pilots.set(seat, PILOTS[skill]({ seed, seat, mode: this.mode }));
    return this.pilots.get(seat)!(game);
  }
}
