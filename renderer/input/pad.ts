/**
 * One connected pad. gamepad.js says what changed; this adds what it leaves out: the press that
 * woke the pad, hats, and a dead zone. Its `GamepadListener` is not used, since that stops at
 * slot 3 and throws when a slot passes to a smaller pad.
 */
import { signal } from '@preact/signals';
import { GamepadHandler } from 'gamepad.js';
import { DIRECTION_NAMES, DIRECTIONS, isHorizontal, type Direction } from '../maze/direction';
import { Axes } from './axes';
import { NINTENDO_KIND, STANDARD_KIND, type PadBindings } from './bindings';
import type { PadId } from './controls';
import { stickBearing } from './stick';

export interface Rumble {
  duration: number;
  strongMagnitude: number;
  weakMagnitude: number;
}

const USB_IDS = /Vendor: (\w{4}) Product: (\w{4})/;
const MAKERS: Record<string, Pad['maker']> = { '054c': 'sony', '057e': 'nintendo' };

const modelOf = ({ id, buttons, axes }: Gamepad): string =>
  `${id} ${buttons.length} ${axes.length}`;

export class Pad {
  readonly id: PadId;
  /** Pads of one kind share their bindings. */
  readonly kind: string;
  readonly name: string;
  /** The same for every pad of one make, in whichever slot. */
  readonly model: string;
  /** Whether the browser knows its layout. */
  readonly isStandard: boolean;
  readonly buttonCount: number;
  /** Decides how the buttons of a standard pad are labelled. */
  readonly maker: 'sony' | 'nintendo' | 'other';
  readonly connectedAt: number;
  /** When each button that is down went down. */
  readonly downSince = new Map<number, number>();
  /** The leading direction, and the other half of a diagonal. */
  directions: readonly Direction[] = [];
  /** False if it shows no sign of a stick, a hat or a d-pad that is bound. */
  canSteer = true;
  /** An axis that a pad reports may have nothing behind it. */
  hasSteered = false;

  /** Where a standard pad's stick points, in turns clockwise from up; `null` unless it is well over. */
  readonly bearing = signal<number | null>(null);

  private gamepad: Gamepad;
  private readonly handler: GamepadHandler;
  private readonly axes: Axes;
  private readonly pressed: number[] = [];
  private now: number;
  /** What each stick, hat and d-pad pointed at last time, and which of them is in charge. */
  private sources: string[] = [];
  private leadingSource = 0;

  constructor(slot: number, gamepad: Gamepad, now: number) {
    const isStandard = gamepad.mapping === 'standard';
    const usb = USB_IDS.exec(gamepad.id)?.slice(1);
    this.id = `pad-${slot}`;
    this.name = gamepad.id.replace(/\s*\(.*$/, '').trim() || gamepad.id;
    this.maker = MAKERS[usb?.[0] ?? ''] ?? 'other';
    const standardKind = this.maker === 'nintendo' ? NINTENDO_KIND : STANDARD_KIND;
    this.kind = isStandard ? standardKind : (usb?.join(':') ?? gamepad.id);
    this.model = modelOf(gamepad);
    this.isStandard = isStandard;
    this.buttonCount = gamepad.buttons.length;
    this.gamepad = gamepad;
    this.connectedAt = now;
    this.now = now;
    this.axes = new Axes(gamepad.axes, isStandard, now);
    this.handler = new GamepadHandler(slot, gamepad);
    this.handler.on('axis', ({ detail }) => this.axes.set(detail.axis, detail.value));
    this.handler.on('button', ({ detail }) => this.setButton(detail.button, detail.pressed));
    gamepad.buttons.forEach(({ pressed }, button) => this.setButton(button, pressed));
  }

  /** Whether its directions come from a stick. On an unmapped pad that may be the d-pad. */
  get isOnStick(): boolean {
    return this.isStandard && this.leadingSource > 0;
  }

  /** Whether the slot still holds this pad, and not another plugged in between two looks. */
  isStill(gamepad: Gamepad): boolean {
    return modelOf(gamepad) === this.model;
  }

  /** Returns the buttons pressed since the last update. */
  update(gamepad: Gamepad, bindings: PadBindings, now: number): number[] {
    this.gamepad = gamepad;
    this.now = now;
    this.handler.update(gamepad);
    this.steer([this.dPad(bindings), ...this.axes.read(now)]);
    if (this.isStandard)
      this.bearing.value = stickBearing(gamepad.axes[0] ?? 0, gamepad.axes[1] ?? 0);
    this.hasSteered ||= this.directions.length > 0;
    this.canSteer =
      gamepad.axes.length >= 2 ||
      (gamepad.axes.length === 1 && this.hasSteered) ||
      DIRECTION_NAMES.every((dir) => bindings[dir].length > 0);
    return this.pressed.splice(0);
  }

  rumble(effect: Rumble): void {
    // Many pads have no motors, and a hidden page is refused.
    this.gamepad.vibrationActuator?.playEffect('dual-rumble', effect).catch(() => {});
  }

  private setButton(button: number, isDown: boolean): void {
    if (!isDown) this.downSince.delete(button);
    else if (!this.downSince.has(button)) {
      this.downSince.set(button, this.now);
      this.pressed.push(button);
    }
  }

  /** The latest press leads. */
  private dPad(bindings: PadBindings): Direction[] {
    const held = [...this.downSince.keys()]
      .reverse()
      .flatMap((button) => DIRECTIONS.filter((d) => bindings[DIRECTION_NAMES[d]].includes(button)));
    const [lead] = held;
    if (lead === undefined) return [];
    const also = held.find((dir) => isHorizontal(dir) !== isHorizontal(lead));
    return also === undefined ? [lead] : [lead, also];
  }

  /** Whichever source moved last is in charge, so that one stuck axis cannot block the rest. */
  private steer(sources: readonly Direction[][]): void {
    const pointing = sources.map((directions) => directions.join());
    const moved = pointing.findIndex((now, i) => now !== '' && now !== this.sources[i]);
    if (moved >= 0) this.leadingSource = moved;
    this.sources = pointing;
    this.directions = sources[this.leadingSource]!;
  }
}
