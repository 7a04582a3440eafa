/** Which devices steer which player. */
import { signal } from '@preact/signals';
import { MAX_PLAYERS, type Seat } from '../rules/command';
import {
  directionOf,
  isKeys,
  isPad,
  KEYBOARD_HALVES,
  type Device,
  type Press,
  type Starter,
} from './controls';

interface Plugged {
  id: Device;
  model?: string;
}

/** A seat's pad that has been unplugged. */
interface Loss {
  seat: Seat;
  model: string | undefined;
  /** The pads that were there already, none of which is the lost one come back. */
  bystanders: readonly Plugged[];
  /** Whether its player has turned to the keyboard, and whether they have played on with it. */
  cover: 'none' | 'keys' | 'played-on';
}

export class Seating {
  /** By seat: `null` if it is free. */
  readonly devices = signal<readonly (readonly Device[] | null)[]>([]);
  /** By seat: how many players have left it, which tells a newcomer from the one before. */
  readonly departures = Array.from({ length: MAX_PLAYERS }, () => 0);

  /** In the order of the seats. */
  private readonly losses = signal<readonly Loss[]>([]);
  /** Seats of a saved game whose players have yet to sit down again. */
  private readonly kept = signal<readonly Seat[]>([]);
  private readonly pads = signal<readonly Plugged[]>([]);
  /** Pads whose players have left, and may still have a menu to close. */
  private readonly leavers = new Set<Device>();
  /** Until then the first player may have begun with a key or a click, and mean to use a pad. */
  private hasPlayBegun = false;

  /** The first player has whatever began the game, and the whole keyboard until it is claimed. */
  constructor(starter: Starter) {
    const first = starter === 'keyboard' ? KEYBOARD_HALVES : [starter, ...KEYBOARD_HALVES];
    this.devices.value = Array.from({ length: MAX_PLAYERS }, (_, seat) => (seat ? null : first));
  }

  get taken(): Seat[] {
    return this.devices.value.flatMap((devices, seat) => (devices ? [seat] : []));
  }

  get hasRoom(): boolean {
    return this.devices.value.includes(null) || this.kept.value.length > 0;
  }

  /** Seats that nobody would steer. Someone alone is never one: whatever starts the game is theirs. */
  get stranded(): Seat[] {
    if (this.taken.length === 1) return [];
    const unplugged = this.losses.value.filter(({ cover }) => cover === 'none');
    return [...unplugged.map(({ seat }) => seat), ...this.kept.value];
  }

  /** The next whose seat is being kept for them. */
  get absent(): Seat | undefined {
    return this.kept.value[0];
  }

  /** For a saved game. Whoever carries it on has the first of its seats, and the rest are kept. */
  keepFor([first, ...others]: readonly Seat[]): void {
    const held = this.devices.value.find(Boolean)!;
    this.devices.value = this.devices.value.map((_, seat) =>
      seat === first ? held : others.includes(seat) ? [] : null,
    );
    this.kept.value = others;
  }

  /**
   * The player to name, of those with nothing to steer with. If a pad has been plugged in since,
   * it is whoever a press on that pad would give it to.
   */
  get awaited(): { seat: Seat; isPadBack: boolean } | undefined {
    // Someone alone may have pressed a key only to close a menu, and still wants to know of the pad.
    const covers = this.taken.length === 1 ? ['none', 'keys'] : ['none'];
    const waiting = this.losses.value.filter(({ cover }) => covers.includes(cover));
    const spare = this.pads.value.filter(({ id }) => this.seatOf(id) === null);
    const padsFor = (loss: Loss): Plugged[] =>
      spare.filter((pad) => !loss.bystanders.includes(pad) && this.claimOn(pad) === loss);
    const called = waiting.find((loss) => padsFor(loss).length > 0);
    const loss = called ?? waiting[0];
    return loss && { seat: loss.seat, isPadBack: loss === called };
  }

  seatOf(device: Device): Seat | null {
    const seat = this.devices.value.findIndex((devices) => devices?.includes(device));
    return seat < 0 ? null : seat;
  }

  /** Gives a player who has lost a pad the device that was pressed, if it can be theirs. */
  reclaim({ device, model, isStick }: Press): void {
    const seat = this.seatOf(device);
    if (seat !== null) return this.cover(seat, 'keys');
    const loss = this.claimOn({ id: device, model });
    // A stick gets knocked as its pad is picked up, which does not say who has picked it up.
    if (!loss || (isStick && this.stranded.length > 1)) return;
    this.give(loss.seat, [device]);
    this.losses.value = this.losses.value.filter((other) => other !== loss);
  }

  /** Returns the seat if the press brought a new player in. */
  offer(press: Press): Seat | null {
    const { device, control, isStick, isRepeat } = press;
    this.reclaim(press);
    if (isKeys(device)) return control === 'join' ? this.seatKeyboard() : this.takeUpKeys(press);
    if (this.seatOf(device) !== null || isRepeat) return null;
    if (this.leavers.has(device) && worksMenus(control)) return null;
    if (!isStick) return this.seatNewPlayer([device]);

    // A stick gets knocked, so it brings nobody in.
    const [only, ...others] = this.taken;
    const hasPad = this.devices.value[only!]!.some(isPad);
    if (!this.hasPlayBegun && others.length === 0 && !hasPad) this.give(only!, [device]);
    return null;
  }

  /** The seat is being played with what it has, so no stranger's pad is taken for its own. */
  settle(seat: Seat): void {
    this.hasPlayBegun = true;
    this.cover(seat, 'played-on');
  }

  /** Whenever the pads that are plugged in have changed. */
  notePads(pads: readonly Plugged[]): void {
    this.pads.value = pads;
  }

  unplug(device: Device, model?: string): void {
    const seat = this.seatOf(device);
    this.leavers.delete(device);
    if (seat === null) return;
    this.withdraw(device);
    const loss: Loss = { seat, model, bystanders: this.pads.value, cover: 'none' };
    this.losses.value = [...this.losses.value, loss].sort((a, b) => a.seat - b.seat);
  }

  /** Whatever part of the keyboard the player had goes back to the first of the others. */
  leave(seat: Seat): void {
    const held = this.devices.value[seat] ?? [];
    for (const pad of held.filter(isPad)) this.leavers.add(pad);
    this.departures[seat]!++;
    this.devices.value = this.devices.value.with(seat, null);
    this.losses.value = this.losses.value.filter((loss) => loss.seat !== seat);
    this.kept.value = this.kept.value.filter((other) => other !== seat);
    const heir = this.taken.find((other) => this.devices.value[other]!.some(isKeys));
    this.give(heir ?? this.taken[0]!, held.filter(isKeys));
  }

  /** The menu that players left from has closed, so any of their buttons brings them back. */
  readmit(): void {
    this.leavers.clear();
  }

  /** Slots are dealt in the order of plugging in, so only its make says whose a pad was. */
  private claimOn({ id, model }: Plugged): Loss | undefined {
    const likeness = (loss: Loss): number =>
      2 * Number(loss.model === model) + Number(loss.cover === 'none');
    return this.losses.value
      .filter((it) => it.model === model || (it.cover !== 'played-on' && !this.leavers.has(id)))
      .sort((a, b) => likeness(b) - likeness(a))[0];
  }

  /** Whoever began with the mouse and steers with keys is a keyboard player after all. */
  private takeUpKeys({ device, control }: Press): null {
    if (directionOf(control) !== null && this.seatOf(device) === this.seatOf('pointer'))
      this.withdraw('pointer');
    return null;
  }

  /** The join key first parts the keyboard from a pad or the mouse, and then its two halves. */
  private seatKeyboard(): Seat | null {
    const holder = this.devices.value.find((held) => held && held.length > 1 && held.some(isKeys));
    if (!holder) return null;
    return this.seatNewPlayer(holder.every(isKeys) ? ['wasd'] : holder.filter(isKeys));
  }

  private seatNewPlayer(devices: readonly Device[]): Seat | null {
    if (!this.hasRoom) return null;
    const seat = this.absent ?? this.devices.value.indexOf(null);
    this.give(seat, devices);
    return seat;
  }

  private cover(seat: Seat, cover: Loss['cover']): void {
    const changes = (loss: Loss): boolean =>
      loss.seat === seat && loss.cover !== cover && loss.cover !== 'played-on';
    if (!this.losses.value.some(changes)) return;
    this.losses.value = this.losses.value.map((it) => (changes(it) ? { ...it, cover } : it));
  }

  private withdraw(device: Device): void {
    this.devices.value = this.devices.value.map((held) => held && held.filter((d) => d !== device));
  }

  private give(seat: Seat, devices: readonly Device[]): void {
    if (devices.length > 0 && this.kept.value.includes(seat))
      this.kept.value = this.kept.value.filter((other) => other !== seat);
    this.devices.value = this.devices.value.map((held, other) =>
      other === seat
        ? [...devices, ...(held ?? [])]
        : held && held.filter((device) => !devices.includes(device)),
    );
  }
}

function worksMenus(control: Press['control']): boolean {
  return directionOf(control) !== null || ['confirm', 'back', 'pause'].includes(control);
}
