import type { Direction } from '../maze/direction';
import { DEFAULT_KEYS, KEY_ACTIONS, type KeyAction, type KeyBindings } from './bindings';
import { directionOf, type Device, type KeyboardHalf, type Press } from './controls';

type KeyMeaning = Pick<Press, 'control'> & { device: KeyboardHalf };

/** Whether the key keeps its job whatever is rebound, or has no code to be bound by. */
export function isReserved(code: string): boolean {
  return ['Tab', 'F11', 'Unidentified', ''].includes(code);
}

function meaningOfAction(action: KeyAction): KeyMeaning {
  const [control, device = 'wasd'] = action.split('.').reverse();
  return { device, control } as KeyMeaning;
}

/**
 * In a menu the arrows and Enter mean what they always do, so that no rebinding can lock anyone
 * away from the reset.
 */
export function meaningOfKey(code: string, keys: KeyBindings, inMenu: boolean): KeyMeaning | null {
  if (code === 'Escape') return { device: 'arrows', control: 'back' };
  const key = code === 'NumpadEnter' && !Object.values(keys).includes(code) ? 'Enter' : code;
  const usual = KEY_ACTIONS.find(
    (a) => inMenu && a.startsWith('arrows.') && DEFAULT_KEYS[a] === key,
  );
  const action = usual ?? KEY_ACTIONS.find((candidate) => keys[candidate] === key);
  return action ? meaningOfAction(action) : null;
}

/** The keys that are down, in the order they went down. */
export class HeldKeys {
  private readonly down = new Map<string, KeyMeaning>();

  press(code: string, meaning: KeyMeaning): void {
    this.down.set(code, meaning);
  }

  release(code: string): void {
    this.down.delete(code);
  }

  releaseAll(): void {
    this.down.clear();
  }

  /** The latest wins: fingers overlap when they roll from one key to the next. */
  direction(half: Device): Direction | null {
    let latest: Direction | null = null;
    for (const { device, control } of this.down.values()) {
      if (device === half) latest = directionOf(control) ?? latest;
    }
    return latest;
  }

  has(half: Device, wanted: Press['control']): boolean {
    for (const { device, control } of this.down.values()) {
      if (device === half && control === wanted) return true;
    }
    return false;
  }
}
