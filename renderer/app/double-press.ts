/**
 * The second half of a double press was meant for what the first half has just done: not for the
 * screen or the item that has taken its place, and seldom to do it again.
 */
import type { Device, Press } from '../input/controls';
import type { ScreenEntry, ScreenStack } from './screen-stack';

const PRESS_MS = 300;
/** As in most systems' own double-click. */
const CLICK = { ms: 500, pixels: 5 };
/** Results may come up under a hand that is still steering, whose next click is for the maze. */
const STEERING = { ms: 1000, cutShortBy: ['game-over', 'victory'] };

/**
 * By screen: what would lose or change something there if it came unmeant. Elsewhere two quick
 * presses are taken as two, so that someone who knows the menus is never held up.
 */
const GUARDED: Record<string, readonly (Press['control'] | 'click')[]> = {
  'game-over': ['confirm', 'back', 'click'],
  victory: ['confirm', 'back', 'click'],
  scene: ['confirm', 'back', 'pause', 'click'],
  name: ['confirm', 'click'],
  scores: ['confirm'],
  confirm: ['confirm', 'click'],
  message: ['confirm'],
  progress: ['confirm', 'click'],
  'backed-up': ['confirm', 'click'],
  restored: ['confirm', 'click'],
  capture: ['confirm'],
  editor: ['confirm'],
  maze: ['click'],
  bin: ['confirm', 'click'],
  adding: ['confirm', 'click'],
  night: ['click'],
};

/**
 * The screens whose buttons are there to be pressed over and over. On any other, a second pick would
 * add, undo, buy or export a second thing, so only steppers and pagers take one.
 */
const REPEATING = [
  'game',
  'name',
  'editor',
  'lab',
  'generator',
  'wardrobe',
  'lobby',
  'watching',
  'scene',
];

function mayRepeat({ name }: ScreenEntry, item: Element | null): boolean {
  return REPEATING.includes(name) || Boolean(item?.closest('[role=spinbutton], .pager'));
}

export class DoublePresses {
  private readonly screens: ScreenStack;
  private readonly last = new Map<
    Device,
    { control: Press['control']; at: number; on: ScreenEntry }
  >();

  constructor(screens: ScreenStack) {
    this.screens = screens;
  }

  /** To be asked once about every press. `control` is `null` for a key that has no job. */
  isSecondHalf(device: Device, control: Press['control'] | null, now: number): boolean {
    const [first, top] = [this.last.get(device), this.screens.top!];
    const isQuick = first?.control === control && now - first.at < PRESS_MS;
    if (isQuick && isUnmeant(first.control, first.on, top)) return true;
    if (control === null) this.last.clear();
    else this.last.set(device, { control, at: now, on: top });
    return false;
  }
}

function isUnmeant(control: Press['control'], before: ScreenEntry, top: ScreenEntry): boolean {
  if (before === top) return control === 'confirm' && !mayRepeat(top, document.activeElement);
  // On a menu that has just been returned to, it would pick again what was just left.
  const reopens = control === 'confirm' && top.key < before.key && top.name !== 'game';
  return reopens || Boolean(GUARDED[top.name]?.includes(control));
}

/**
 * Keeps from the page a second click on one spot, unless the same thing is there and may repeat, and
 * a click that was meant for a game that has just ended.
 */
export function guardDoubleClicks(screens: ScreenStack): void {
  let first: { x: number; y: number; at: number; on: ScreenEntry; item: Element | null } | null =
    null;
  let isSecond = false;

  function pointerDown({ clientX: x, clientY: y, target }: PointerEvent): void {
    const [at, top] = [performance.now(), screens.top!];
    const item = target instanceof Element ? target.closest('button, [role=spinbutton]') : null;
    const isStillSteering =
      first?.on.name === 'game' &&
      STEERING.cutShortBy.includes(top.name) &&
      at - first.at < STEERING.ms;
    const isDouble =
      first !== null &&
      at - first.at < CLICK.ms &&
      Math.hypot(x - first.x, y - first.y) <= CLICK.pixels &&
      (first.on !== top || first.item !== item || (item !== null && !mayRepeat(top, item)));
    isSecond = isDouble || isStillSteering;
    if (!isSecond) first = { x, y, at, on: top, item };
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
