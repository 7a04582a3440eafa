/** Which devices steer which player. */
import { signal } from '@preact/signals';
import { MAX_PLAYERS, type Seat } from '../rules/command';
import {
  directionOf,
  isPad,
  KEYBOARD_HALVES,
  type Device,
  type Press,
  type Starter,
} from './controls';

export class Seating {
  /** By seat: `null` if it is free. */
  readonly devices = signal<readonly (readonly Device[] | null)[]>([]);

  /** Seats whose pad has been unplugged. A new pad takes the one that had its slot, else the first. */
  private readonly awaitingPad = new Map<Seat, Device>();

  private isKeyboardInUse: boolean;

  /** The first player has whatever began the game, and the whole keyboard until it is claimed. */
  constructor(starter: Starter) {
    const hasPad = starter !== 'keyboard' && starter !== 'pointer';
    const first = hasPad ? [starter, ...KEYBOARD_HALVES] : KEYBOARD_HALVES;
    this.isKeyboardInUse = starter === 'keyboard';
    this.devices.value = Array.from({ length: MAX_PLAYERS }, (_, seat) => (seat ? null : first));
  }

  get taken(): Seat[] {
    return this.devices.value.flatMap((devices, seat) => (devices ? [seat] : []));
  }

  get hasRoom(): boolean {
    return this.devices.value.includes(null);
  }

  seatOf(device: Device): Seat | null {
    const seat = this.devices.value.findIndex((devices) => devices?.includes(device));
    return seat < 0 ? null : seat;
  }

  /** Returns the seat if the press brought a new player in. */
  offer({ device, control }: Press): Seat | null {
    if (!isPad(device)) this.isKeyboardInUse = true;
    if (control === 'join') return this.seatKeyboard();
    if (this.seatOf(device) !== null) return null;

    const seats = [...this.awaitingPad.keys()];
    const waiting = seats.find((seat) => this.awaitingPad.get(seat) === device) ?? seats[0];
    if (waiting !== undefined) {
      this.awaitingPad.delete(waiting);
      this.give(waiting, [device]);
      return null;
    }

    // Someone alone at the keyboard who starts to steer with a pad has only changed hands, as has
    // someone who began with the mouse and has not touched a key.
    const [only, ...others] = this.taken;
    const isAloneAtKeyboard = others.length === 0 && !this.devices.value[only!]!.some(isPad);
    const steers = directionOf(control) !== null;
    if (isAloneAtKeyboard && (steers || control === 'pause' || !this.isKeyboardInUse))
      this.give(only!, [device]);
    else if (!steers) return this.seatNewPlayer([device]);
    return null;
  }

  unplug(device: Device): void {
    const seat = this.seatOf(device);
    if (seat !== null) this.awaitingPad.set(seat, device);
    this.devices.value = this.devices.value.map((held) => held && held.filter((d) => d !== device));
  }

  /** Whatever part of the keyboard the player had goes back to the first of the others. */
  leave(seat: Seat): void {
    const halves = this.devices.value[seat]?.filter((device) => !isPad(device)) ?? [];
    this.devices.value = this.devices.value.with(seat, null);
    this.awaitingPad.delete(seat);
    const heir = this.taken.find((s) => this.devices.value[s]!.some((d) => !isPad(d)));
    this.give(heir ?? this.taken[0]!, halves);
  }

  /** The join key first parts the keyboard from a pad, and then its two halves from each other. */
  private seatKeyboard(): Seat | null {
    const holder = this.devices.value.find((held) => held && held.length > 1 && !held.every(isPad));
    if (!holder) return null;
    return this.seatNewPlayer(holder.some(isPad) ? holder.filter((d) => !isPad(d)) : ['wasd']);
  }

  private seatNewPlayer(devices: readonly Device[]): Seat | null {
    if (!this.hasRoom) return null;
    const seat = this.devices.value.indexOf(null);
    this.give(seat, devices);
    return seat;
  }

  private give(seat: Seat, devices: readonly Device[]): void {
    this.devices.value = this.devices.value.map((held, other) =>
      other === seat
        ? [...devices, ...(held ?? [])]
        : held && held.filter((device) => !devices.includes(device)),
    );
  }
}
