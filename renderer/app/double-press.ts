/** The second half of a double press was meant for the screen that the first half has just left. */
import type { Device, Press } from '../input/controls';
import type { ScreenEntry, ScreenStack } from './screen-stack';

const PRESS_MS = 300;
/** As in most systems' own double-click. */
const CLICK = { ms: 500, pixels: 5 };

/**
 * By screen: what would lose or change something there if it came unmeant. Elsewhere two quick
 * presses are taken as two, so that someone who knows the menus is never held up.
 */
const GUARDED: Record<string, readonly (Press['control'] | 'click')[]> = {
  'game-over': ['confirm', 'back', 'click'],
  victory: ['confirm', 'back', 'click'],
  scene: ['confirm'],
  name: ['confirm', 'click'],
  scores: ['confirm'],
  confirm: ['confirm', 'click'],
  message: ['confirm'],
  capture: ['confirm'],
  editor: ['confirm'],
  maze: ['click'],
  bin: ['confirm', 'click'],
  adding: ['confirm', 'click'],
  night: ['click'],
};

export class DoublePresses {
  private readonly screens: ScreenStack;
  private readonly last = new Map<Device, { control: string; at: number; on: ScreenEntry }>();

  constructor(screens: ScreenStack) {
    this.screens = screens;
  }

  /** To be asked once about every press. `control` is `null` for a key that has no job. */
  isSecondHalf(device: Device, control: Press['control'] | null, now: number): boolean {
    const [first, top] = [this.last.get(device), this.screens.top!];
    if (first?.control === control && now - first.at < PRESS_MS && first.on !== top) {
      // On a menu that has just been returned to, it would pick again what was just left.
      const reopens = control === 'confirm' && top.key < first.on.key && top.name !== 'game';
      if (reopens || GUARDED[top.name]?.includes(control)) return true;
    }
    if (control === null) this.last.clear();
    else this.last.set(device, { control, at: now, on: top });
    return false;
  }
}

/** Keeps from the page a second click on one spot, if something else has come under it. */
export function guardDoubleClicks(screens: ScreenStack): void {
  let first: { x: number; y: number; at: number; on?: ScreenEntry; button: Element | null } | null =
    null;
  let isSecond = false;

  function pointerDown({ clientX: x, clientY: y, target }: PointerEvent): void {
    const at = performance.now();
    isSecond =
      first !== null &&
      at - first.at < CLICK.ms &&
      Math.hypot(x - first.x, y - first.y) <= CLICK.pixels &&
      (first.on !== screens.top || first.button?.isConnected === false);
    const button = target instanceof Element ? target.closest('button') : null;
    if (!isSecond) first = { x, y, at, on: screens.top, button };
  }

  // Mazes act on the button going down, and on a drag, before the system has counted the clicks.
  function holdBackDrag(event: PointerEvent): void {
    if (isSecond && event.buttons !== 0) event.stopPropagation();
  }

  function holdBackClick(event: MouseEvent): void {
    // A count of 0 is a key or a pad picking the item.
    if (!isSecond || event.detail === 0) return;
    if (event.detail === 1 && !GUARDED[screens.top!.name]?.includes('click')) return;
    event.stopPropagation();
    event.preventDefault();
  }

  addEventListener('pointerdown', pointerDown, true);
  addEventListener('pointerdown', holdBackDrag, true);
  addEventListener('pointermove', holdBackDrag, true);
  addEventListener('mousedown', holdBackClick, true);
  addEventListener('click', holdBackClick, true);
}
